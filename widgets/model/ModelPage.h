#pragma once

#include "engine/views/model/ModelQuestions.h"
#include "widgets/controls/Page.h"

class QComboBox;
class QLabel;
class QStackedWidget;

namespace td {

class Card;
class EvaluationView;
class FoldingTabs;
class InputCard;
class LayerHistoryView;
class ModelFeed;
class ModelQuery;
class StepList;
class StepViews;
class WorkspaceLink;

// Any model of the workspace, step by step, on an input of the learner's choice.
class ModelPage : public Page {
    Q_OBJECT

public:
    explicit ModelPage(WorkspaceLink& link);

    // With `testImage` from 0, that image of the data in use becomes the input.
    void showModel(const QString& name, qint64 testImage = -1);
    // On its own last input. With no name, the page follows the newest model again.
    void showModelAfresh(const QString& name);
    void takeOver(const ModelPage& old);

    std::vector<Exportable> exportables() override;
    bool openView(const QString& name) override;
    bool fillWith(QWidget* view) override;
    int roomyWidth() const override { return 1200; }
    QSize minimumSizeHint() const override { return {540, 250}; }

signals:
    void builderWanted();

protected:
    void resizeEvent(QResizeEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;

private:
    struct Answer;

    void layOut();
    void ask();
    void showAnswer(Answer answer);
    void showListing(const models::Listing& listing, const std::string& model);
    void arrange();

    WorkspaceLink& link_;
    ModelFeed* feed_;
    ModelQuery* query_;
    Card* stepsCard_;
    Card* viewCard_;
    QComboBox* models_;
    QLabel* size_;
    StepList* steps_;
    QLabel* title_;
    FoldingTabs* tabs_;
    QStackedWidget* views_;
    StepViews* stepViews_;
    LayerHistoryView* history_;
    EvaluationView* evaluation_;
    InputCard* input_;

    std::vector<models::ListedModel> listed_;
    std::string wantedModel_; // empty follows the newest
    std::string shownModel_;  // the last that had steps
    int step_ = 1;
    int view_ = 0;
    bool hadFailed_ = false;
    bool isFilled_ = false;
};

} // namespace td
