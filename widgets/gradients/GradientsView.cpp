#include "widgets/gradients/GradientsView.h"

#include "widgets/controls/Controls.h"
#include "widgets/controls/Layouts.h"
#include "widgets/controls/Wording.h"
#include "widgets/export/ViewExport.h"
#include "widgets/gradients/GraphCanvas.h"
#include "widgets/gradients/GraphWording.h"
#include "widgets/theme/Lettering.h"
#include "widgets/theme/Theme.h"

#include <QPainter>
#include <QScrollArea>
#include <QTimer>

namespace td {
namespace {

QString adviceWithoutGraph(const VariableSummary& variable) {
    const QString name = QString::fromStdString(variable.name);
    if (variable.kind != VariableKind::TorchTensor) {
        return GradientsView::tr("No recorded result was computed from %1. Record one with a tape, as in\n%2")
            .arg(name, "w = tf.Variable(3.0)\nwith tf.GradientTape() as tape: loss = w * w + w");
    }
    return variable.trainable
               ? GradientsView::tr("Nothing has been computed from %1 yet. Compute a result, as in\n%2")
                     .arg(name, "loss = (" + name + " ** 2).sum()")
               : GradientsView::tr(
                     "%1 is not part of a gradient graph. Start one from a tensor that requires grad, as in\n%2")
                     .arg(name, "w = torch.tensor(3.0, requires_grad=True)\nloss = w * w + w");
}

bool haveOneStructure(const gradients::Graph& left, const gradients::Graph& right) {
    return left.arrivals.size() == right.arrivals.size() &&
           std::ranges::equal(left.boxes, right.boxes, [](const gradients::Box& one, const gradients::Box& other) {
               return one.operation == other.operation && one.inputs == other.inputs;
           });
}

} // namespace

bool canHaveGradientGraph(const VariableSummary& variable) {
    if (variable.isTensor()) {
        return variable.kind != VariableKind::NumPyArray && hasNumberCells(variable);
    }
    return QStringList{"GradientTape", "SymbolicTensor", "ResourceVariable", "Operation"}.contains(
        variable.typeName.c_str());
}

GradientsView::GradientsView(WorkspaceLink& link)
    : TensorView(link), canvas_(new GraphCanvas), area_(new QScrollArea),
      advice_(paragraphLabel("gradientsAdvice", "note")), remark_(paragraphLabel("gradientsRemark", "warning")),
      explanation_(paragraphLabel("gradientsExplanation", "")), count_(captionLabel({})) {
    setRole(canvas_, "scrolled");
    area_->setWidget(canvas_);
    area_->setAlignment(Qt::AlignCenter);
    area_->setFocusPolicy(Qt::NoFocus);
    area_->setMinimumHeight(40);
    advice_->setAlignment(Qt::AlignCenter);
    advice_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    auto* column = flushLayout<QVBoxLayout>(this, 4);
    column->addWidget(advice_, 1);
    column->addWidget(remark_);
    column->addWidget(area_, 1);
    column->addWidget(stepBar_ = makeStepBar());
    offerExportMenu(canvas_, [this] { return exportables().front(); });
    present({});

    connect(canvas_, &GraphCanvas::boxChosen, this, [this](int box) {
        chosenBox_ = box;
        showState();
        scrollToAction();
    });
    // The graph may have grown beyond the variable, which itself is unchanged.
    connect(&link, &WorkspaceLink::variablesChanged, this, [this] {
        if (isVisible()) {
            refresh();
        }
    });
}

QWidget* GradientsView::makeStepBar() {
    auto* bar = new QWidget;
    auto* row = flushLayout<QHBoxLayout>(bar, 6);
    row->addWidget(explanation_, 1);
    count_->setObjectName("gradientStepCount");
    row->addWidget(count_);
    const auto add = [&](QPushButton* button, int distance) {
        (distance < 0 ? backButtons_ : onButtons_).push_back(button);
        connect(button, &QPushButton::clicked, this, [this, distance] { goTo(steps_ + distance); });
        row->addWidget(button);
    };
    constexpr int allTheWay = 1'000'000;
    add(quietButton(tr("Reset"), "gradientReset"), -allTheWay);
    add(plainButton(tr("Back"), "gradientBack"), -1);
    add(primaryButton(tr("Step"), "gradientStep"), 1);
    add(quietButton(tr("All"), "gradientAll"), allTheWay);
    onButtons_.front()->setToolTip(tr("Pass the next gradient back. No variable changes."));
    return bar;
}

void GradientsView::forget() {
    variable_ = {};
    present({});
}

void GradientsView::display(const VariableSummary& variable, const inspect::Plane& /*plane*/) {
    variable_ = variable;
    refresh();
}

void GradientsView::refresh() {
    // A variable that has gone is the page's to report, so a failure only empties the view.
    link().ask(
        this, "view",
        [name = variable_.name](const Workspace& workspace) { return gradients::graphAround(workspace, name); },
        [this](const gradients::Graph& graph) { present(graph); },
        [this](const Error& error) {
            if (error.className != "KeyboardInterrupt") {
                present({.remark = error.message});
            }
        });
}

void GradientsView::present(const gradients::Graph& graph) {
    const bool keepsPlace = haveOneStructure(graph, canvas_->graph());
    const bool isEmpty = graph.boxes.empty();
    canvas_->setGraph(graph);
    advice_->setText(isEmpty && !variable_.name.empty() ? adviceWithoutGraph(variable_) : QString());
    advice_->setVisible(isEmpty);
    area_->setVisible(!isEmpty);
    stepBar_->setVisible(!isEmpty);
    QStringList remarks{worded(graph.remark)};
    if (graph.operationsLeftOut > 0) {
        remarks << tr("At most %1 operations are shown. %2 earlier ones, and their gradients, are left out.")
                       .arg(gradients::mostOperationsShown)
                       .arg(wordedCount(graph.operationsLeftOut));
    }
    if (graph.leavesInputsOut) {
        remarks << tr("Only the first %1 inputs of an operation are shown.").arg(gradients::mostInputsShown);
    }
    remark_->setText(remarks.join(' ').trimmed());
    remark_->setVisible(!remark_->text().isEmpty());
    if (!keepsPlace) {
        steps_ = 0;
        chosenBox_ = -1;
        QTimer::singleShot(0, this, &GradientsView::scrollToAction); // once the layout has settled
    }
    showState();
}

void GradientsView::goTo(int steps) {
    steps_ = std::clamp(steps, 0, static_cast<int>(canvas_->graph().arrivals.size()));
    chosenBox_ = -1;
    showState();
    scrollToAction();
}

void GradientsView::showState() {
    const gradients::Graph& graph = canvas_->graph();
    canvas_->setState(steps_, chosenBox_);
    if (graph.boxes.empty()) {
        return;
    }
    QStringList sentences{chosenBox_ >= 0 ? wordedBox(graph, chosenBox_, steps_) : wordedStep(graph, steps_)};
    if (chosenBox_ < 0 && steps_ == 0 && !graph.arrivals.empty()) {
        sentences << tr("Press Step to follow the gradients back.");
    }
    explanation_->setText(sentences.join(' '));
    canvas_->setAccessibleDescription(explanation_->text());
    count_->setText(tr("%1 of %2").arg(steps_).arg(graph.arrivals.size()));
    for (QPushButton* button : backButtons_) {
        button->setEnabled(steps_ > 0);
    }
    for (QPushButton* button : onButtons_) {
        button->setEnabled(steps_ < std::ssize(graph.arrivals));
    }
}

void GradientsView::scrollToAction() {
    const gradients::Graph& graph = canvas_->graph();
    if (graph.boxes.empty()) {
        return;
    }
    const gradients::Arrival latest = steps_ > 0 ? graph.arrivals[steps_ - 1] : gradients::Arrival();
    for (const int box : chosenBox_ >= 0 ? std::vector{chosenBox_} : std::vector{std::max(latest.from, 0), latest.to}) {
        const QRect rect = canvas_->boxRect(box);
        area_->ensureVisible(rect.center().x(), rect.center().y(), rect.width() / 2 + 4, rect.height() / 2 + 4);
    }
}

void GradientsView::resizeEvent(QResizeEvent* /*event*/) {
    scrollToAction();
}

std::vector<Exportable> GradientsView::exportables() {
    if (canvas_->graph().boxes.empty()) {
        return {};
    }
    return {drawingExport(tr("Gradient graph"), "gradients", this, [this] { return drawing(); })};
}

// The whole graph, however much of it is scrolled away, with the words under it.
Drawing GradientsView::drawing() const {
    constexpr int margin = 12;
    if (canvas_->graph().boxes.empty()) {
        throw Error("RuntimeError", Text("the graph has gone since Export was chosen."));
    }
    const QString caption = (wordedStep(canvas_->graph(), steps_) + ' ' + remark_->text()).trimmed();
    const QRect room(0, canvas_->height() + margin, std::max(canvas_->width(), 480), 1000);
    const int captionHeight = fontMetrics().boundingRect(room, Qt::TextWordWrap, caption).height();
    return {{room.width() + 2 * margin, room.top() + captionHeight + 2 * margin},
            [this, room, caption](QPainter& painter) {
                painter.translate(margin, margin);
                canvas_->draw(painter, canvas_->rect());
                painter.setFont(font());
                painter.setPen(theme::colours().text);
                painter.drawText(room, Qt::TextWordWrap, caption);
            }};
}

} // namespace td
