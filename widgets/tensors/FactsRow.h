#pragma once

#include "engine/session/Snapshots.h"
#include "engine/views/inspect/Statistics.h"

#include <QWidget>

namespace td {

class StatReadout;

// A tensor's shape, rank, size, dtype and device, and its statistics once they are known.
class FactsRow : public QWidget {
    Q_OBJECT

public:
    explicit FactsRow(QWidget* parent = nullptr);

    void setFacts(const VariableSummary& tensor);
    void setStatistics(const inspect::Statistics& statistics);

private:
    StatReadout* addReadout(const char* name, const QString& caption);

    bool holdsWholeNumbers_ = false;
    StatReadout* shape_;
    StatReadout* rank_;
    StatReadout* size_;
    StatReadout* dtype_;
    StatReadout* device_;
    StatReadout* minimum_;
    StatReadout* mean_;
    StatReadout* deviation_;
    StatReadout* maximum_;
    StatReadout* notFinite_;
    StatReadout* unwritten_;
};

} // namespace td
