#include "widgets/made/MadeView.h"

#include "engine/views/inspect/Members.h"
#include "engine/views/inspect/SpecialTensors.h"
#include "widgets/controls/Controls.h"
#include "widgets/controls/Layouts.h"
#include "widgets/export/ViewExport.h"
#include "widgets/made/StepBar.h"
#include "widgets/made/StepCanvas.h"
#include "widgets/made/StepWords.h"
#include "widgets/made/WorkingStrip.h"
#include "widgets/tensors/AxisLabelButton.h"
#include "widgets/theme/Theme.h"

#include <QKeyEvent>
#include <QLineEdit>
#include <QPainter>

namespace td {

MadeView::MadeView(WorkspaceLink& link)
    : TensorView(link), options_(new QWidget), steps_(new StepBar),
      typedLine_(plainButton(tr("Typed line"), "typedLine")), goTo_(new QLineEdit), labels_(new AxisLabelButton(link)),
      canvas_(new StepCanvas), strip_(new WorkingStrip) {
    canvas_->setObjectName("madeCanvas");
    strip_->setObjectName("madeWorking");
    typedLine_->setCheckable(true);
    typedLine_->setToolTip(tr("Show the last line typed instead of the variable"));
    typedLine_->hide();
    goTo_->setObjectName("goToCell");
    goTo_->setAccessibleName(tr("Go to cell"));
    goTo_->setPlaceholderText(tr("Go to cell"));
    goTo_->setToolTip(tr("Type one index for each axis, such as 500, 12, and press Enter"));
    goTo_->setFixedWidth(96);
    goTo_->hide();

    auto* row = flushLayout<QHBoxLayout>(options_, 6);
    row->addWidget(steps_, 1);
    row->addWidget(goTo_);
    row->addWidget(typedLine_);
    row->addWidget(labels_);
    options_->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    auto* column = flushLayout<QVBoxLayout>(this, 4);
    column->addWidget(canvas_, 1);
    column->addWidget(strip_);
    offerExportMenu(canvas_, [this] { return exportables().front(); });

    connect(steps_, &StepBar::stepChanged, this, &MadeView::showStep);
    connect(canvas_, &StepCanvas::sightWanted, this, &MadeView::askForLitCells);
    connect(goTo_, &QLineEdit::returnPressed, this, &MadeView::goToTypedCell);
    connect(goTo_, &QLineEdit::textEdited, this, [this] { markInvalid(goTo_, false); });
    connect(labels_, &AxisLabelButton::labelsChanged, this, [this] { askForExplanation(Subject::Variable); });
    connect(typedLine_, &QPushButton::clicked, this,
            [this](bool isDown) { askForExplanation(isDown ? Subject::TypedLine : Subject::Variable); });
    connect(&link, &WorkspaceLink::finished, this, [this] {
        if (isVisible() && !name_.empty() && !standsBeside) {
            hasJustRun_ = true;
            askForExplanation(Subject::NewTypedLineIfAny);
        }
    });
}

bool MadeView::suits(const VariableSummary& variable) {
    return hasNumberCells(variable) ||
           (inspect::hasMembers(variable) && !inspect::isSpecial(variable) && !variable.typeName.ends_with("ict"));
}

void MadeView::forget() {
    showExplanation({});
}

void MadeView::display(const VariableSummary& variable, const inspect::Plane& /*plane*/) {
    const bool isAnother = std::exchange(name_, variable.name) != variable.name;
    labels_->setVariable(variable);
    if (standsBeside) {
        labels_->hide();
    }
    askForExplanation(hasJustRun_ && !isAnother ? Subject::NewTypedLineIfAny : Subject::Variable);
}

void MadeView::askForExplanation(Subject subject) {
    ask(
        [subject, name = name_, seen = namelessLineSeen_](const Workspace& workspace) {
            if (subject != Subject::Variable) {
                trace::LineExplanation typed = trace::explainLine(workspace, "");
                if (typed.line != 0 && (subject == Subject::TypedLine || typed.line != seen)) {
                    return typed;
                }
            }
            return trace::explainLine(workspace, name);
        },
        [this](trace::LineExplanation explanation) { showExplanation(std::move(explanation)); });
}

void MadeView::showExplanation(trace::LineExplanation explanation) {
    const bool isSameLine = explanation.line == explanation_.line && explanation.subject == explanation_.subject &&
                            steps_->step() < std::ssize(explanation.steps);
    explanation_ = std::move(explanation);
    hasJustRun_ = false;
    namelessLineSeen_ = explanation_.namelessLine;
    typedLine_->setVisible(explanation_.namelessLine != 0 && !standsBeside);
    typedLine_->setChecked(explanation_.subject.empty());
    labels_->setEnabled(!explanation_.subject.empty());
    steps_->setExplanation(explanation_, isSameLine ? steps_->step() : explanation_.ownStep);
    showStep();
}

const trace::ExplainedStep& MadeView::step() const {
    static const trace::ExplainedStep none;
    return explanation_.steps.empty() ? none : explanation_.steps[static_cast<std::size_t>(steps_->step())];
}

void MadeView::showStep() {
    const bool hasLongNote = !explanation_.notice.empty() || !step().remark.empty();
    const bool hasShortArithmetic = step().isPointwise || step().panels.size() < 2;
    strip_->setLines(hasShortArithmetic ? 1 : height() < 340 ? 2 : 3, hasLongNote ? 2 : 1);
    canvas_->setStep(step());
    showLitCells({});
}

void MadeView::askForLitCells(bool followsPointer) {
    goTo_->setVisible(canvas_->hidesCells() && !standsBeside);
    if (isLooking_ || explanation_.steps.empty()) {
        nextLookFollows_ = followsPointer;
        return;
    }
    isLooking_ = true;
    nextLookFollows_.reset();
    const trace::LitCellsQuery request{explanation_.subject, explanation_.line,  steps_->step(),
                                       canvas_->windows(),   canvas_->pointer(), followsPointer};
    const auto finish = [this, request](trace::LitCells litCells) {
        isLooking_ = false;
        const bool isOfThisStep = request.subject == explanation_.subject && request.line == explanation_.line &&
                                  request.step == steps_->step();
        const bool isOvertaken = !std::ranges::equal(request.windows, canvas_->windows(), {}, &trace::CellWindow::first,
                                                     &trace::CellWindow::first);
        if (isOfThisStep && !isOvertaken && litCells.panels.size() == step().panels.size()) {
            canvas_->setLitCells(litCells);
            showLitCells(litCells);
        }
        if (nextLookFollows_) {
            askForLitCells(*nextLookFollows_);
        }
    };
    // If the variable has gone, the page is about to show something else.
    link().ask(
        this, "litCells", [request](const Workspace& workspace) { return trace::lookAt(workspace, request); }, finish,
        [finish](const Error&) { finish({}); });
}

void MadeView::showLitCells(const trace::LitCells& litCells) {
    const bool isTraced = step().panels.size() > 1 && step().remark.empty();
    const QString invitation =
        !isTraced               ? QString()
        : canvas_->hidesCells() ? tr("Point at a cell, or use the arrow keys. Scroll a grid to see its other cells.")
                                : tr("Point at a cell, or use the arrow keys, to see what made it or what it feeds.");
    const auto pointer = litCells.cell.empty() ? std::nullopt : canvas_->pointer();
    strip_->setWords(pointer ? wordedWorking(litCells) : QStringList(), invitation,
                     wordedNotes(explanation_, step(), litCells, pointer));
    canvas_->setAccessibleDescription(strip_->accessibleDescription());
}

// In the grid that holds the pointer, or else in the last one that has such a cell. -1 is the last index.
void MadeView::goToTypedCell() {
    const QStringList words = goTo_->text().remove('[').remove(']').replace(',', ' ').split(' ', Qt::SkipEmptyParts);
    const auto goIn = [&](int panel) {
        const trace::CellIndex& shape = step().panels[static_cast<std::size_t>(panel)].shownShape;
        trace::Pointer pointer{panel};
        bool isNumber = words.size() == std::ssize(shape);
        for (qsizetype axis = 0; isNumber && axis < words.size(); ++axis) {
            const std::int64_t index = words[axis].toLongLong(&isNumber);
            pointer.cell.push_back(index < 0 ? index + shape[static_cast<std::size_t>(axis)] : index);
        }
        return isNumber && canvas_->pointAt(pointer);
    };
    bool isFound = canvas_->pointer() && goIn(canvas_->pointer()->panel);
    for (int panel = static_cast<int>(step().panels.size()); !isFound && panel-- > 0;) {
        isFound = goIn(panel);
    }
    markInvalid(goTo_, !isFound);
    if (isFound) {
        canvas_->setFocus();
    } else {
        strip_->setWords({}, tr("No grid has that cell. Give one index for each axis, counting from 0."),
                         strip_->note());
    }
}

void MadeView::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_BracketLeft || event->key() == Qt::Key_BracketRight) {
        steps_->stepBy(event->key() == Qt::Key_BracketLeft ? -1 : 1);
    } else {
        TensorView::keyPressEvent(event);
    }
}

Drawing MadeView::drawing() const {
    constexpr int margin = 14;
    constexpr int headingHeight = 26;
    const QRect grids = canvas_->drawnArea();
    const int width = std::max(grids.width(), strip_->width());
    const QString heading =
        explanation_.steps.size() > 1 ? wordedStep(step()) : QString::fromStdString(explanation_.code).simplified();
    return {{width + 2 * margin, headingHeight + grids.height() + strip_->height() + 3 * margin},
            [=, this](QPainter& painter) {
                painter.translate(margin, margin);
                painter.setFont(theme::codeFont());
                painter.drawText(QRect(0, 0, width, headingHeight), Qt::AlignHCenter,
                                 painter.fontMetrics().elidedText(heading, Qt::ElideMiddle, width));
                painter.save();
                painter.translate(QPoint((width - grids.width()) / 2, headingHeight) - grids.topLeft());
                canvas_->paintGrids(painter);
                painter.restore();
                painter.translate(0, headingHeight + grids.height() + margin);
                strip_->paintWords(painter, width);
            }};
}

std::vector<Exportable> MadeView::exportables() {
    const QString name = QString::fromStdString(explanation_.subject);
    return {drawingExport(name.isEmpty() ? tr("How the typed line was worked out") : tr("How %1 was made").arg(name),
                          (name.isEmpty() ? "line" : name) + "-made", this, [this] { return drawing(); })};
}

} // namespace td
