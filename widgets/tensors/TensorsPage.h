#pragma once

#include "widgets/tensors/TensorView.h"

#include <map>

class QBoxLayout;
class QLabel;
class QPushButton;
class QStackedWidget;

namespace td {

class AxisBar;
class FactsRow;
class MessageLabel;
class OperationCard;
class ViewTabs;

// The form that applies operations, above the selected variable's views and facts.
class TensorsPage : public Page {
    Q_OBJECT

public:
    explicit TensorsPage(WorkspaceLink& link, QWidget* parent = nullptr);

    // It may be a member's, such as "parts[0]". An empty name shows the page's invitation to make a tensor.
    void showVariable(const QString& name);

    // The form then waits behind its button, as it does on a low page.
    void setInLesson(bool isInLesson);

    // Makes it a narrow panel for another page, with the main views and no form, title or facts.
    void standBeside();

    std::vector<Exportable> exportables() override;
    // A name from tensorViews(), or "image".
    bool openView(const QString& name) override;
    bool fillWith(QWidget* view) override;
    QString viewName() const;
    void takeOver(const TensorsPage& old);

signals:
    void newTensorWanted();

protected:
    void showEvent(QShowEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;

private:
    QWidget* makeInvitation();
    QWidget* makeViewer();
    void adoptView(TensorView* view);
    TensorView* currentView() const;
    void foldWhatHasNoRoom();
    void followVariable();
    void showSummary(const VariableSummary& summary);
    void suggestView();
    void showCurrentView();
    void askForStatistics();
    void reportFailure(const Error& error);

    WorkspaceLink& link_;
    std::string name_;
    std::optional<VariableSummary> shown_;
    std::optional<inspect::Statistics> statistics_;
    bool wasInterrupted_ = false;
    bool standsBeside_ = false;
    bool isInLesson_ = false;
    bool isFilled_ = false;
    bool hasRoomForForm_ = true;
    OperationCard* form_;
    QPushButton* formToggle_;
    QStackedWidget* states_;
    QStackedWidget* views_;
    QBoxLayout* optionsRow_;
    std::map<TensorView*, QWidget*> options_;
    ViewTabs* tabs_;
    QLabel* title_;
    QLabel* kind_;
    AxisBar* axes_;
    MessageLabel* message_;
    FactsRow* facts_;
};

} // namespace td
