#pragma once

#include <QImage>

#include <memory>

namespace td {

struct RunRecord;
namespace pyplot {
struct Figure;
}

// On white, whatever the theme.
QImage pictureForReport(const std::shared_ptr<const pyplot::Figure>& figure);
QImage pictureForReport(const RunRecord& run);

// Writes the picture on another thread. If that fails, the report merely lacks it.
void keepPlotForReport(const std::shared_ptr<const pyplot::Figure>& figure, const QString& path);

} // namespace td
