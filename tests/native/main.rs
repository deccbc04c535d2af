//! The app without a browser: reducers, storage and URLs, through simulated devices and tabs.

mod backup;
mod board;
mod classroom;
mod contract;
mod daily;
mod friends;
mod imports;
mod journey;
mod learn;
mod links;
mod migration;
mod phrases;
mod play;
mod players;
mod properties;
mod samples;
mod selection;
mod storage;
mod support;
mod tabs;
mod trainer;
