#pragma once

#include <cstddef>
#include <filesystem>

// What differs between operating systems. Only Linux is tested.
namespace td::platform {

// The machine's RAM in bytes, or the container's limit where that is lower.
std::size_t physicalMemory();

// The folder above the running program's bin/, which also holds lib/tensordesk and share/tensordesk.
const std::filesystem::path& installFolder();

// The installed copy of resources/.
std::filesystem::path resourceFolder();

// Where TensorDesk keeps the user's downloads and autosaves. It may not exist yet.
std::filesystem::path userDataFolder();

} // namespace td::platform
