#pragma once

#include "widgets/datasets/PublishedSets.h"

#include <QDialog>

#include <functional>
#include <memory>

namespace td {

class WorkspaceLink;

// Asks whether waiting code should get a full data set or its sample, and downloads the former. It is not modal, so
// Stop stays in reach. The code goes on when it closes, and it closes when the code ends.
class DownloadOffer : public QDialog {
    Q_OBJECT

public:
    // From now on, opens one over `parent` whenever the link's code wants one of `sets`. `mirror` reads the setting.
    static void serve(WorkspaceLink& link, std::vector<PublishedSet> sets, std::function<QString()> mirror,
                      QWidget* parent);

private:
    DownloadOffer(const PublishedSet& set, const std::function<QString()>& mirror, std::shared_ptr<void> hold,
                  QWidget* parent);

    std::shared_ptr<void> hold_;
};

} // namespace td
