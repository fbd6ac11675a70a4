#include "widgets/tensors/TensorsPage.h"

#include "engine/session/Workspace.h"
#include "engine/tensor/Tensor.h"
#include "engine/views/inspect/Members.h"
#include "engine/views/inspect/SpecialTensors.h"
#include "engine/views/table/ShownTable.h"
#include "engine/views/trace/LineExplanation.h"
#include "widgets/code/FormCode.h"
#include "widgets/controls/Controls.h"
#include "widgets/controls/Filling.h"
#include "widgets/controls/Layouts.h"
#include "widgets/operations/OperationCard.h"
#include "widgets/tensors/AxisBar.h"
#include "widgets/tensors/FactsRow.h"
#include "widgets/tensors/PictureView.h"
#include "widgets/tensors/ValuesView.h"
#include "widgets/tensors/ViewTabs.h"
#include "widgets/theme/Theme.h"
#include "widgets/workspace/VariableDelegate.h"

#include <QMouseEvent>
#include <QStackedWidget>

namespace td {
namespace {

QString kindInWords(const VariableSummary& variable) {
    switch (variable.kind) {
    case VariableKind::TorchTensor:
        return variable.trainable ? TensorsPage::tr("PyTorch tensor, trainable") : TensorsPage::tr("PyTorch tensor");
    case VariableKind::TensorFlowTensor:
        return variable.trainable ? TensorsPage::tr("TensorFlow variable, trainable")
                                  : TensorsPage::tr("TensorFlow tensor");
    case VariableKind::NumPyArray: return TensorsPage::tr("NumPy array");
    default:
        return inspect::isSpecial(variable) ? VariableDelegate::descriptionOf(variable)
                                            : QString::fromStdString(variable.typeName);
    }
}

// A cell that was edited, or `torch.arange(6).reshape(2, 3)`, is not made from another variable.
bool isMadeFromOthers(const trace::LineExplanation& story, const std::vector<VariableSummary>& variables) {
    const auto isAnother = [&](const trace::Panel& panel) {
        const std::string_view root = inspect::rootOf(panel.name);
        return !panel.isResult && root != inspect::rootOf(story.subject) &&
               std::ranges::count(variables, root, &VariableSummary::name) > 0;
    };
    return std::ranges::any_of(
        story.steps, [&](const trace::ExplainedStep& step) { return std::ranges::any_of(step.panels, isAnother); });
}

} // namespace

TensorsPage::TensorsPage(WorkspaceLink& link, QWidget* parent)
    : Page(parent), link_(link), form_(new OperationCard(link)),
      formToggle_(quietButton(tr("Operation"), "showOperation")), states_(new QStackedWidget) {
    states_->addWidget(makeInvitation());
    states_->addWidget(makeViewer());
    auto* card = new Card;
    card->body()->addWidget(states_);
    card->body()->setContentsMargins(12, 8, 12, 8);
    auto* column = flushLayout<QVBoxLayout>(this, cardGap);
    column->addWidget(form_);
    column->addWidget(card, 1);
    form_->hide();
    formToggle_->setCheckable(true);
    formToggle_->setChecked(true);
    formToggle_->setToolTip(tr("Shows or hides the form that applies operations"));
    connect(formToggle_, &QPushButton::toggled, this, &TensorsPage::followVariable);

    connect(&link, &WorkspaceLink::variablesChanged, this, &TensorsPage::followVariable);
    // Stop ends the page's questions along with the code, so they are asked again.
    connect(&link, &WorkspaceLink::finished, this, [this] {
        if (std::exchange(wasInterrupted_, false)) {
            shown_.reset();
            followVariable();
        }
    });
}

QWidget* TensorsPage::makeInvitation() {
    auto* picture = new QLabel;
    picture->setPixmap(theme::applicationIcon().pixmap(56));
    QLabel* advice = plainLabel({}, "note");
    advice->setAlignment(Qt::AlignCenter);
    const auto advise = [this, advice] {
        advice->setText(
            tr("Make one with the form, or type a line in the console below, such as\n%1").arg(firstLineFor(link_)));
    };
    advise();
    connect(&link_, &WorkspaceLink::dialectChanged, advice, advise);
    QPushButton* create = primaryButton(tr("+ New tensor"), "firstTensor");
    connect(create, &QPushButton::clicked, this, &TensorsPage::newTensorWanted);

    auto* invitation = new QWidget;
    auto* column = flushLayout<QVBoxLayout>(invitation, 12);
    column->addStretch();
    for (QWidget* part :
         std::initializer_list<QWidget*>{picture, plainLabel(tr("No tensor to show yet"), "title"), advice, create}) {
        column->addWidget(part, 0, Qt::AlignHCenter);
    }
    column->addStretch();
    return invitation;
}

QWidget* TensorsPage::makeViewer() {
    views_ = new QStackedWidget;
    tabs_ = new ViewTabs(link_);
    title_ = plainLabel({});
    title_->setObjectName("shownName");
    title_->setMaximumWidth(160);
    QFont titleFont = theme::codeFont();
    titleFont.setPixelSize(14);
    titleFont.setBold(true);
    title_->setFont(titleFont);
    kind_ = captionLabel({});
    kind_->setMinimumWidth(1);
    axes_ = new AxisBar;
    message_ = new MessageLabel;
    message_->setObjectName("tensorMessage");
    facts_ = new FactsRow;
    connect(tabs_, &ViewTabs::built, this, &TensorsPage::adoptView);
    connect(tabs_, &ViewTabs::chosen, this, &TensorsPage::showCurrentView);
    connect(axes_, &AxisBar::planeChanged, this, &TensorsPage::showCurrentView);

    auto* top = new QHBoxLayout;
    auto* fill = new FillButton;
    connect(fill, &QPushButton::clicked, this, [this] { Filling::toggle(views_); });
    top->addWidget(tabs_, 1);
    top->addWidget(title_);
    top->addWidget(kind_);
    top->addWidget(formToggle_);
    top->addWidget(fill);
    optionsRow_ = new QBoxLayout(QBoxLayout::LeftToRight);
    optionsRow_->addWidget(axes_);
    auto* viewer = new QWidget;
    auto* column = flushLayout<QVBoxLayout>(viewer, 6);
    column->addLayout(top);
    column->addLayout(optionsRow_);
    column->addWidget(message_);
    column->addWidget(views_, 1);
    column->addWidget(facts_);
    return viewer;
}

void TensorsPage::adoptView(TensorView* view) {
    view->standsBeside = standsBeside_;
    views_->addWidget(view);
    if (QWidget* options = view->options()) {
        options_[view] = options;
        optionsRow_->addWidget(options, 1);
        options->hide();
    }
    if (const auto* values = qobject_cast<ValuesView*>(view); values && !standsBeside_) {
        connect(values, &ValuesView::sliceWanted, this, [this] { formToggle_->setChecked(true); });
        connect(values, &ValuesView::sliceWanted, form_, &OperationCard::offerSlice);
    }
    connect(view, &TensorView::optionsChanged, this, &TensorsPage::showCurrentView);
    connect(view, &TensorView::failed, this, &TensorsPage::reportFailure);
}

TensorView* TensorsPage::currentView() const {
    return static_cast<TensorView*>(views_->currentWidget());
}

void TensorsPage::setInLesson(bool isInLesson) {
    isInLesson_ = isInLesson;
    foldWhatHasNoRoom();
}

bool TensorsPage::fillWith(QWidget* view) {
    isFilled_ = view != nullptr;
    foldWhatHasNoRoom();
    return true;
}

void TensorsPage::foldWhatHasNoRoom() {
    constexpr int widthForKind = 860;
    constexpr int windowHeightForForm = 600; // not the page's own, which changes as the console folds
    kind_->setVisible(!standsBeside_ && width() >= widthForKind);
    if (!shown_) {
        return;
    }
    const bool hasRoom = !isFilled_ && window()->height() >= windowHeightForForm;
    facts_->setVisible(hasRoom && !standsBeside_ && shown_->isTensor() && currentView()->wantsFacts());
    const bool hasRoomForForm = hasRoom && !isInLesson_ && currentView()->wantsForm();
    if (std::exchange(hasRoomForForm_, hasRoomForForm) != hasRoomForForm) {
        formToggle_->setChecked(hasRoomForForm);
    }
}

void TensorsPage::resizeEvent(QResizeEvent* /*event*/) {
    foldWhatHasNoRoom();
}

void TensorsPage::mouseDoubleClickEvent(QMouseEvent* event) {
    if (shown_ && event->button() == Qt::LeftButton && !form_->underMouse()) {
        Filling::toggle(views_);
    }
}

void TensorsPage::standBeside() {
    standsBeside_ = true;
    tabs_->limitTo({"made", "values", "gradients"});
    title_->hide();
    formToggle_->hide();
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
}

void TensorsPage::showVariable(const QString& name) {
    if (name.toStdString() != name_) {
        name_ = name.toStdString();
        shown_.reset();
        axes_->forget();
        standsBeside_ ? void() : form_->followSelection(name);
    }
    followVariable();
}

std::vector<Exportable> TensorsPage::exportables() {
    return shown_ ? currentView()->exportables() : std::vector<Exportable>();
}

bool TensorsPage::openView(const QString& name) {
    const bool isImage = name == "image";
    if (isImage || name == "picture") {
        static_cast<PictureView*>(tabs_->view("picture"))->showAsImage(isImage);
    }
    return tabs_->choose(isImage ? "picture" : name);
}

QString TensorsPage::viewName() const {
    return tabs_->chosenName();
}

void TensorsPage::takeOver(const TensorsPage& old) {
    if (!old.tabs_->takesSuggestions()) {
        tabs_->choose(old.viewName());
    }
    form_->takeOver(*old.form_);
    hasRoomForForm_ = old.hasRoomForForm_;
    formToggle_->setChecked(old.formToggle_->isChecked());
}

void TensorsPage::showEvent(QShowEvent* /*event*/) {
    foldWhatHasNoRoom();
    followVariable();
}

void TensorsPage::followVariable() {
    const auto& variables = link_.variables();
    const auto found = std::ranges::find(variables, inspect::rootOf(name_), &VariableSummary::name);
    states_->setCurrentIndex(found == variables.end() ? 0 : 1);
    form_->setVisible(found != variables.end() && !standsBeside_ && formToggle_->isChecked());
    if (found == variables.end()) {
        shown_.reset();
        return;
    }
    if (!isVisible() || (shown_ && shown_->revision == found->revision && shown_->trainable == found->trainable)) {
        return;
    }
    if (found->name == name_) {
        showSummary(*found);
        return;
    }
    // A member that has gone is no error: the Workspace is about to select something else.
    link_.ask(
        this, "member", [name = name_](const Workspace& workspace) { return workspace.variable(name); },
        [this, revision = found->revision](VariableSummary member) {
            member.revision = revision;
            if (member.name == name_) {
                showSummary(member);
            }
        },
        [this](const Error& error) { wasInterrupted_ = error.className == "KeyboardInterrupt"; });
}

void TensorsPage::showSummary(const VariableSummary& summary) {
    if (!shown_) {
        facts_->setStatistics({});
        for (TensorView* view : views_->findChildren<TensorView*>()) {
            view->forget();
        }
        suggestView();
    }
    shown_ = summary;
    statistics_.reset();
    title_->setText(QString::fromStdString(name_));
    kind_->setText(kindInWords(*shown_));
    title_->setToolTip("<p>" + kind_->text().toHtmlEscaped() + "</p>");
    facts_->setFacts(*shown_);
    showCurrentView();
    // They take longest, so they go behind the questions that the view's first answers lead to.
    link_.ask(
        this, "statistics", [](const Workspace&) { return true; },
        [this](bool) { shown_ ? askForStatistics() : void(); }, [this](const Error& error) { reportFailure(error); });
}

void TensorsPage::suggestView() {
    if (!tabs_->takesSuggestions()) {
        return;
    }
    link_.ask(
        this, "story",
        [name = name_](const Workspace& workspace) {
            return tabular::isMeantAsTable(workspace, name) ? std::nullopt
                                                            : std::optional(trace::explainLine(workspace, name));
        },
        [this](const std::optional<trace::LineExplanation>& story) {
            tabs_->suggest(!story ? "table" : isMadeFromOthers(*story, link_.variables()) ? "made" : "values");
        },
        [this](const Error&) { tabs_->suggest("values"); });
}

void TensorsPage::showCurrentView() {
    if (!shown_) {
        return;
    }
    views_->setCurrentWidget(tabs_->offerFor(*shown_));
    foldWhatHasNoRoom();
    for (const auto& [view, options] : options_) {
        options->setVisible(view == currentView());
    }
    const std::vector<std::int64_t> shape = currentView()->shapeToSlice(*shown_);
    const bool isEmpty = std::find(shape.begin(), shape.end(), 0) != shape.end();
    const bool opens = inspect::hasMembers(*shown_) && !inspect::isSpecial(*shown_);
    message_->showNote(isEmpty ? tr("It has no cells, because one of its axes has size 0.")
                       : opens ? tr("What it holds is listed under it in the Workspace. Click one to open it.")
                               : QString());
    // With steppers, the axes need a line to themselves.
    optionsRow_->setDirection(shape.size() > 2 || standsBeside_ ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight);
    axes_->setVisible(shape.size() >= 2 && !isEmpty);
    if (!shape.empty() || shown_->shape.empty()) {
        axes_->setShape(shape);
    }
    currentView()->display(*shown_, axes_->plane());
    if (statistics_) {
        currentView()->setStatistics(*statistics_);
    }
}

void TensorsPage::askForStatistics() {
    link_.ask(
        this, "statistics",
        [name = name_, hasCells = hasNumberCells(*shown_)](const Workspace& workspace) {
            return hasCells ? inspect::statisticsOf(workspace.tensor(name)) : inspect::Statistics();
        },
        [this](const inspect::Statistics& statistics) {
            statistics_ = statistics;
            facts_->setStatistics(statistics);
            currentView()->setStatistics(statistics);
        },
        [this](const Error& error) { reportFailure(error); });
}

void TensorsPage::reportFailure(const Error& error) {
    if (error.className == "KeyboardInterrupt") {
        wasInterrupted_ = true;
    } else {
        message_->showError(error);
    }
}

} // namespace td
