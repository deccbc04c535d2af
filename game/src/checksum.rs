//! The checksum behind set ids, record names, the progress file and the computer's seeds.

use crc::{CRC_32_ISO_HDLC, Crc};

/// The default implementation has a table of 1 kB. Faster ones would add 16 kB to the first download.
static CRC_32: Crc<u32> = Crc::<u32>::new(&CRC_32_ISO_HDLC);

/// The CRC-32 of zlib and PNG.
pub fn compute_crc32(bytes: &[u8]) -> u32 {
    CRC_32.checksum(bytes)
}
