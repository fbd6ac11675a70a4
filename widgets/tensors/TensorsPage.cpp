#include "widgets/tensors/TensorsPage.h"

#include "engine/tensor/Tensor.h"
#include "engine/workspace/Workspace.h"
#include "widgets/common/Controls.h"
#include "widgets/common/Layouts.h"
#include "widgets/common/Theme.h"
#include "widgets/tensors/AxisBar.h"
#include "widgets/tensors/FactsRow.h"
#include "widgets/tensors/PictureView.h"
#include "widgets/tensors/PrintView.h"
#include "widgets/tensors/ValuesView.h"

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
    default: return QString::fromStdString(variable.typeName);
    }
}

} // namespace

TensorsPage::TensorsPage(WorkspaceLink& link, QWidget* parent)
    : Page(parent), link_(link), states_(new QStackedWidget) {
    states_->addWidget(makeInvitation());
    states_->addWidget(makeViewer());
    auto* card = new Card;
    card->body()->addWidget(states_);
    flushLayout<QVBoxLayout>(this, 0)->addWidget(card);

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
    const auto advise = [advice](Dialect dialect) {
        advice->setText(tr("Make one with the form, or type a line in the console below, such as\n%1")
                            .arg(dialect == Dialect::Torch ? "a = torch.rand(3, 4)" : "a = tf.random.uniform([3, 4])"));
    };
    advise(link_.dialect());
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
    options_ = new QWidget;
    flushLayout<QHBoxLayout>(options_, 0);
    viewChoice_ = new ToggleRow;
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
    addView(new ValuesView(link_), tr("Values"), "valuesView");
    addView(picture_ = new PictureView(link_), tr("Picture"), "pictureView");
    addView(print_ = new PrintView(link_), tr("Print"), "printView");
    connect(viewChoice_, &ToggleRow::currentChanged, this, &TensorsPage::showCurrentView);
    connect(axes_, &AxisBar::planeChanged, this, &TensorsPage::showCurrentView);

    auto* top = new QHBoxLayout;
    top->addWidget(viewChoice_);
    top->addSpacing(4);
    top->addWidget(title_);
    top->addWidget(kind_);
    top->addWidget(options_, 1);
    auto* viewer = new QWidget;
    auto* column = flushLayout<QVBoxLayout>(viewer, 8);
    column->addLayout(top);
    column->addWidget(axes_);
    column->addWidget(message_);
    column->addWidget(views_, 1);
    column->addWidget(facts_);
    return viewer;
}

void TensorsPage::addView(TensorView* view, const QString& label, const QString& name) {
    viewChoice_->add(label, name);
    views_->addWidget(view);
    options_->layout()->addWidget(view->options());
    connect(view, &TensorView::optionsChanged, this, &TensorsPage::showCurrentView);
    connect(view, &TensorView::failed, this, &TensorsPage::reportFailure);
}

TensorView* TensorsPage::currentView() const {
    return static_cast<TensorView*>(views_->currentWidget());
}

void TensorsPage::showVariable(const QString& name) {
    if (name.toStdString() != name_) {
        name_ = name.toStdString();
        shown_.reset();
        axes_->forget();
    }
    followVariable();
}

std::vector<Exportable> TensorsPage::exportables() {
    return shown_ ? currentView()->exportables() : std::vector<Exportable>();
}

bool TensorsPage::openView(const QString& name) {
    const bool isImage = name == "image";
    const qsizetype index = QStringList{"values", "picture", "print"}.indexOf(isImage ? "picture" : name);
    if (index < 0) {
        return false;
    }
    viewChoice_->setCurrent(static_cast<int>(index));
    if (views_->widget(static_cast<int>(index)) == picture_) {
        picture_->showAsImage(isImage);
    }
    return true;
}

void TensorsPage::showEvent(QShowEvent* /*event*/) {
    followVariable();
}

void TensorsPage::followVariable() {
    const auto& variables = link_.variables();
    const auto found = std::find_if(variables.begin(), variables.end(),
                                    [this](const VariableSummary& variable) { return variable.name == name_; });
    states_->setCurrentIndex(found == variables.end() ? 0 : 1);
    if (found == variables.end()) {
        shown_.reset();
        return;
    }
    if (!isVisible() || (shown_ && shown_->revision == found->revision && shown_->trainable == found->trainable)) {
        return;
    }
    if (!shown_) {
        facts_->setStatistics({});
    }
    shown_ = *found;
    statistics_.reset();
    title_->setText(QString::fromStdString(name_));
    kind_->setText(kindInWords(*shown_));
    viewChoice_->setVisible(hasNumberCells(*shown_));
    facts_->setVisible(shown_->isTensor());
    facts_->setFacts(*shown_);
    showCurrentView();
    askForStatistics();
}

void TensorsPage::showCurrentView() {
    if (!shown_) {
        return;
    }
    views_->setCurrentWidget(hasNumberCells(*shown_) ? views_->widget(viewChoice_->current()) : print_);
    for (int index = 0; index < views_->count(); ++index) {
        options_->layout()->itemAt(index)->widget()->setVisible(index == views_->currentIndex());
    }
    const std::vector<std::int64_t> shape = currentView()->shapeToSlice(*shown_);
    const bool isEmpty = std::find(shape.begin(), shape.end(), 0) != shape.end();
    message_->showNote(isEmpty ? tr("It has no cells, because one of its axes has size 0.") : QString());
    axes_->setVisible(shape.size() >= 2 && !isEmpty);
    if (currentView() != print_) {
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
        [name = name_, hasCells = hasNumberCells(*shown_)](Workspace& workspace) {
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
