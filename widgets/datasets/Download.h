#pragma once

#include "widgets/datasets/PublishedSets.h"

#include <atomic>
#include <functional>

namespace td {

struct DownloadOrder {
    std::vector<PublishedFile> files;
    QStringList mirrors;
    FilePath folder;
    int patienceMilliseconds = 20'000; // a mirror that sends nothing for this long is given up
};

// Is told the share that has arrived, from 0 to 1, and the host that is being asked.
using DownloadProgress = std::function<void(double share, const QString& host)>;

// Fetches each file that the folder lacks, from the first mirror that has it whole, through the system's proxy. A file
// takes its name only once its checksum is right. It blocks, so call it on another thread than the window's.
// Throws Stopped once `cancelled` is set, or an Error that says what each mirror did.
void download(const DownloadOrder& order, const std::atomic<bool>& cancelled, const DownloadProgress& progress);

} // namespace td
