#include "widgets/tensors/AxisLabelButton.h"

#include "engine/session/Annotations.h"
#include "engine/session/Workspace.h"
#include "widgets/controls/Controls.h"
#include "widgets/controls/Wording.h"

#include <QComboBox>
#include <QFormLayout>

namespace td {

QString wordedAxisLabel(const std::string& label) {
    return label == "batch"     ? AxisLabelButton::tr("batch")
           : label == "height"  ? AxisLabelButton::tr("height")
           : label == "width"   ? AxisLabelButton::tr("width")
           : label == "channel" ? AxisLabelButton::tr("channel")
                                : QString();
}

AxisLabelButton::AxisLabelButton(WorkspaceLink& link) : QPushButton(tr("Label axes")), link_(link) {
    setObjectName("labelAxes");
    setToolTip(tr("Call the axes batch, height, width or channel"));
    connect(this, &QPushButton::clicked, this, [this] {
        link_.ask(
            this, "labels",
            [name = name_, rank = shape_.size()](const Workspace& workspace) {
                return workspace.annotations().axisLabels.of(name, rank);
            },
            [this, name = name_](const std::vector<std::string>& labels) {
                if (isVisible() && name == name_ && labels.size() == shape_.size()) {
                    openForm(labels);
                }
            });
    });
}

void AxisLabelButton::setVariable(const VariableSummary& variable) {
    name_ = variable.name;
    shape_ = variable.shape;
    setVisible(!shape_.empty());
}

void AxisLabelButton::openForm(const std::vector<std::string>& labels) {
    auto* popup = new Card(tr("Axes of %1").arg(QString::fromStdString(name_).left(24)), this);
    popup->setWindowFlags(Qt::Popup);
    popup->setAttribute(Qt::WA_DeleteOnClose);
    popup->setObjectName("axisLabelForm");
    auto* form = new QFormLayout;
    popup->body()->addLayout(form);
    std::vector<QComboBox*> choices;
    for (std::size_t axis = 0; axis < labels.size(); ++axis) {
        auto* choice = choices.emplace_back(new QComboBox);
        const QString caption = tr("dim %1 (size %2)").arg(axis).arg(wordedCount(shape_[axis]));
        choice->setObjectName(QString("axisLabel%1").arg(axis));
        choice->setAccessibleName(caption);
        choice->addItem(tr("no label"), "");
        for (const char* label : {"batch", "height", "width", "channel"}) {
            choice->addItem(wordedAxisLabel(label), label);
        }
        choice->setCurrentIndex(std::max(0, choice->findData(QString::fromStdString(labels[axis]))));
        form->addRow(plainLabel(caption), choice);
    }
    for (QComboBox* choice : choices) {
        connect(choice, &QComboBox::currentIndexChanged, this, [this, choices, name = name_] { store(name, choices); });
    }
    popup->body()->addWidget(
        captionLabel(tr("With a height, a width and 3 or 4 channels,\nPicture shows colour images.")));
    QPushButton* done = primaryButton(tr("Done"), "axisLabelsDone");
    connect(done, &QPushButton::clicked, popup, &QWidget::close);
    popup->body()->addWidget(done, 0, Qt::AlignRight);
    popup->adjustSize();
    popup->move(mapToGlobal(QPoint(width() - popup->width(), height() + 2)));
    popup->show();
    choices.front()->setFocus();
}

void AxisLabelButton::store(const std::string& name, const std::vector<QComboBox*>& choices) {
    std::vector<std::string> labels;
    for (const QComboBox* choice : choices) {
        labels.push_back(choice->currentData().toString().toStdString());
    }
    link_.adjust(
        this, nullptr,
        [name, labels](const Workspace&, Annotations& annotations) {
            annotations.axisLabels.byName[name] = labels;
            return true;
        },
        [this](bool) {
            emit link_.edited();
            emit labelsChanged();
        });
}

} // namespace td
