//! The process's peak memory, as Linux reports it. The benchmarks print it.

/// The most memory that the process has held so far, in megabytes.
pub fn peak_megabytes() -> Option<u64> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    let kilobytes = status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?;
    Some(kilobytes.trim_end_matches("kB").trim().parse::<u64>().ok()? / 1024)
}
