#pragma once

#include "plots/PlotExport.h"

namespace td {

struct RunRecord;

// A PNG picture on white, whatever the theme.
plots::PlotRecording plotForReport(const std::shared_ptr<const pyplot::Figure>& figure);
plots::PlotRecording plotForReport(const RunRecord& run);

} // namespace td
