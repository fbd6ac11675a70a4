#include "widgets/graph/GraphRows.h"

#include "widgets/controls/Controls.h"
#include "widgets/controls/Layouts.h"

#include <QComboBox>
#include <QGridLayout>
#include <QLineEdit>

#include <algorithm>

namespace td {
namespace {

constexpr std::size_t mostGraphRows = 20;

forms::GraphOperation::Second secondOf(const forms::GraphStep& step) {
    const auto operations = forms::graphOperations();
    return std::ranges::find(operations, step.operation, &forms::GraphOperation::name)->second;
}

QGridLayout* headedGrid(const QStringList& captions, const QList<int>& stretches) {
    auto* grid = new QGridLayout;
    grid->setSpacing(4);
    for (int column = 0; column < captions.size(); ++column) {
        grid->addWidget(captionLabel(captions[column]), 0, column);
        grid->setColumnStretch(column, stretches[column]);
    }
    return grid;
}

} // namespace

GraphRows::GraphRows(QWidget* parent) : QWidget(parent) {
    order_.inputs = {{"x", "None", "1, 2, 3"}};
    order_.steps = {{"y", "multiply", "x", "2"}, {"z", "add", "y", "1"}};
    flushLayout<QVBoxLayout>(this, 0);
    rebuild();
}

void GraphRows::rebuild() {
    if (content_) {
        content_->setParent(nullptr); // so that its names find the new fields
        content_->deleteLater();
    }
    content_ = new QWidget;
    layout()->addWidget(content_);
    auto* column = flushLayout<QVBoxLayout>(content_, 4);

    QGridLayout* inputs = headedGrid({tr("Placeholder"), tr("Shape"), tr("Values to feed")}, {2, 3, 5});
    column->addLayout(inputs);
    for (std::size_t index = 0; index < order_.inputs.size(); ++index) {
        addInputRow(*inputs, index);
    }
    QWidget* addInput = changeButton(tr("+ Placeholder"), "addPlaceholder", [this] {
        order_.inputs.push_back({unusedName("pqrs"), order_.inputs.back().shape, order_.inputs.back().values});
    });
    addInput->setEnabled(order_.inputs.size() < mostGraphRows);
    column->addWidget(addInput, 0, Qt::AlignLeft);

    QGridLayout* steps = headedGrid({tr("Step"), tr("Operation"), tr("Of"), tr("And, or axis")}, {2, 3, 3, 3});
    column->addLayout(steps);
    for (std::size_t index = 0; index < order_.steps.size(); ++index) {
        addStepRow(*steps, index);
    }
    QWidget* addStep = changeButton(tr("+ Step"), "addStep", [this] {
        order_.steps.push_back({unusedName("yzuv"), "add", order_.steps.back().name, order_.inputs.back().name});
    });
    addStep->setEnabled(order_.steps.size() < mostGraphRows);
    column->addWidget(addStep, 0, Qt::AlignLeft);
    column->addStretch();
    offerOperands();
}

void GraphRows::addInputRow(QGridLayout& grid, std::size_t index) {
    forms::GraphInput& input = order_.inputs[index];
    const int row = static_cast<int>(index) + 1;
    const QString prefix = QString("input%1.").arg(index);
    grid.addWidget(textField(input.name, prefix + "name", tr("Name of placeholder %1").arg(row)), row, 0);
    QWidget* shape = textField(input.shape, prefix + "shape", tr("Shape of placeholder %1").arg(row));
    shape->setToolTip(tr("None stands for any length. Leave it empty to take any shape."));
    grid.addWidget(shape, row, 1);
    QWidget* values = textField(input.values, prefix + "values", tr("Values for placeholder %1").arg(row));
    values->setToolTip(tr("A semicolon starts a new row, as in 1 2; 3 4"));
    grid.addWidget(values, row, 2);
    QWidget* remove =
        changeButton("×", prefix + "remove", [this, row] { order_.inputs.erase(order_.inputs.begin() + row - 1); });
    remove->setAccessibleName(tr("Remove placeholder %1").arg(row));
    remove->setEnabled(order_.inputs.size() > 1);
    grid.addWidget(remove, row, 3);
}

void GraphRows::addStepRow(QGridLayout& grid, std::size_t index) {
    using Second = forms::GraphOperation::Second;
    forms::GraphStep& step = order_.steps[index];
    const int row = static_cast<int>(index) + 1;
    const QString prefix = QString("step%1.").arg(index);
    grid.addWidget(textField(step.name, prefix + "name", tr("Name of step %1").arg(row)), row, 0);
    auto* operation = new QComboBox;
    operation->setObjectName(prefix + "operation");
    operation->setAccessibleName(tr("Operation of step %1").arg(row));
    for (const forms::GraphOperation& offered : forms::graphOperations()) {
        operation->addItem(offered.name);
    }
    operation->setMaxVisibleItems(operation->count());
    operation->setCurrentText(QString::fromStdString(step.operation));
    grid.addWidget(operation, row, 1);
    grid.addWidget(operandField(step.first, prefix + "first", tr("First operand of step %1").arg(row)), row, 2);
    QComboBox* second = operandField(step.second, prefix + "second", tr("Second operand or axis of step %1").arg(row));
    grid.addWidget(second, row, 3);
    QWidget* remove =
        changeButton("×", prefix + "remove", [this, row] { order_.steps.erase(order_.steps.begin() + row - 1); });
    remove->setAccessibleName(tr("Remove step %1").arg(row));
    remove->setEnabled(order_.steps.size() > 1);
    grid.addWidget(remove, row, 4);
    connect(operation, &QComboBox::currentTextChanged, this, [this, &step](const QString& name) {
        const Second before = secondOf(step);
        step.operation = name.toStdString();
        if (const Second now = secondOf(step); now != before) {
            step.second = now == Second::Operand ? order_.inputs.back().name : now == Second::Axis ? "0" : "";
        }
        offerOperands();
        emit edited();
    });
}

QWidget* GraphRows::textField(std::string& text, const QString& name, const QString& caption) {
    auto* field = new QLineEdit(QString::fromStdString(text));
    field->setObjectName(name);
    field->setAccessibleName(caption);
    field->setMinimumWidth(40);
    connect(field, &QLineEdit::textChanged, this, [this, &text](const QString& typed) {
        text = typed.toStdString();
        offerOperands();
        emit edited();
    });
    return field;
}

QComboBox* GraphRows::operandField(std::string& text, const QString& name, const QString& caption) {
    auto* field = new QComboBox;
    field->setObjectName(name);
    field->setAccessibleName(caption);
    field->setEditable(true);
    field->setCompleter(nullptr);
    field->setInsertPolicy(QComboBox::NoInsert);
    field->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    field->setMinimumContentsLength(3);
    connect(field, &QComboBox::editTextChanged, this, [this, &text](const QString& typed) {
        text = typed.toStdString();
        emit edited();
    });
    return field;
}

QWidget* GraphRows::changeButton(const QString& text, const QString& name, const std::function<void()>& change) {
    QPushButton* button = quietButton(text, name);
    button->setAutoDefault(false);
    connect(button, &QPushButton::clicked, this, [this, change, name] {
        // The fields refer to the order's rows, which are about to move.
        for (QWidget* field : content_->findChildren<QWidget*>()) {
            field->disconnect(this);
        }
        change();
        rebuild();
        findChild<QWidget*>(name.startsWith("step") || name == "addStep" ? "addStep" : "addPlaceholder")->setFocus();
        emit edited();
    });
    return button;
}

void GraphRows::offerOperands() {
    using Second = forms::GraphOperation::Second;
    QStringList above;
    for (const forms::GraphInput& input : order_.inputs) {
        above << QString::fromStdString(input.name).trimmed();
    }
    for (std::size_t index = 0; index < order_.steps.size(); ++index) {
        const forms::GraphStep& step = order_.steps[index];
        const auto offer = [&](const char* part, const QStringList& choices, const std::string& text) {
            auto* field = content_->findChild<QComboBox*>(QString("step%1.%2").arg(index).arg(part));
            const QSignalBlocker quiet(field);
            field->clear();
            field->addItems(choices);
            field->setEditText(QString::fromStdString(text));
            field->setEnabled(!choices.isEmpty());
        };
        const Second second = secondOf(step);
        offer("first", above, step.first);
        offer("second",
              second == Second::Operand   ? above
              : second == Second::Nothing ? QStringList()
                                          : QStringList{"0", "1"},
              step.second);
        above << QString::fromStdString(step.name).trimmed();
    }
}

std::string GraphRows::unusedName(std::string_view letters) const {
    for (std::size_t index = 0;; ++index) {
        const std::size_t round = index / letters.size();
        std::string name = letters[index % letters.size()] + (round > 0 ? std::to_string(round + 1) : "");
        if (std::ranges::count(order_.inputs, name, &forms::GraphInput::name) == 0 &&
            std::ranges::count(order_.steps, name, &forms::GraphStep::name) == 0) {
            return name;
        }
    }
}

} // namespace td
