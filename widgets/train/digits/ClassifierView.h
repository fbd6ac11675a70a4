#pragma once

#include "widgets/train/ExperimentView.h"
#include "widgets/train/digits/DrawPanel.h"
#include "widgets/train/digits/VerdictPanels.h"

namespace td {

class PictureSheet;
struct Experiment;

// What both classifiers show: Draw a digit, the confusion matrix, the gallery, and a closer look at one image.
// They read the objects that the run made, so they follow undo, loaded weights and an opened workspace.
class ClassifierView : public ExperimentView {
    Q_OBJECT

protected:
    struct Classifier {
        const Experiment& experiment;
        DrawPanel::Reader reader;
        bool startsWithMistakes;
    };
    // The image to take a closer look at.
    struct Subject {
        QString title;
        std::function<DigitPixels(const Workspace&)> pixels;
    };

    ClassifierView(WorkspaceLink& link, const Classifier& classifier, DigitGallery* gallery);

    void addDrawAndConfusion();
    // `begin` asks its question about subject().
    ModelQuery* addCloserLook(const QString& title, PictureSheet* sheet, std::function<void()> begin);
    // The drawing or the gallery's image, whichever was touched last; before that, test image `usual`.
    Subject subject(std::int64_t usual) const;

    // Of the views above that have something to show.
    std::vector<Exportable> sharedExportables() const;
    void forgetRun();

    ModelFeed* const feed;
    VerdictPanels* const panels;
    ModelQuery* verdictQuery;

private:
    void showVerdicts(Verdicts verdicts);

    const Experiment& experiment_;
    DrawPanel* draw_;
    PictureSheet* closerLook_ = nullptr;
    std::optional<std::int64_t> chosenRow_;
};

} // namespace td
