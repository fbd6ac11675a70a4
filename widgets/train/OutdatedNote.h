#pragma once

#include "widgets/controls/Controls.h"

#include <map>

namespace td {

class ModelQuery;
class WorkspaceLink;
struct Experiment;

// Marks an experiment's results once the model that they came from has changed. It is hidden until then.
class OutdatedNote : public MessageLabel {
    Q_OBJECT

public:
    // It keeps up to date while `page` can be seen.
    OutdatedNote(WorkspaceLink& link, QWidget* page);

    // The one whose results are shown; null for none.
    void setExperiment(const Experiment* experiment);
    // Its run has ended, and the model is as that left it.
    void remember(const Experiment& experiment);
    // Its results are no longer shown.
    void forget(const std::string& experiment);
    void takeOver(const OutdatedNote& old) { asLeft_ = old.asLeft_; }

    // One variable of a run's model, as fingerprints.
    struct Part {
        std::string name;
        std::uint64_t made = 0;  // of the object that the run's views use
        std::uint64_t named = 0; // of what the variable holds
    };

private:
    void compare();
    void showChanges(const std::vector<Part>& then, const std::vector<Part>& now);

    WorkspaceLink& link_;
    ModelQuery* query_;
    const Experiment* experiment_ = nullptr;
    std::map<std::string, std::vector<Part>> asLeft_; // by experiment
};

} // namespace td
