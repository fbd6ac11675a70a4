#include "widgets/tensors/ImageAxes.h"

#include "widgets/controls/Controls.h"
#include "widgets/controls/Layouts.h"
#include "widgets/tensors/AxisLabelButton.h"

#include <QSpinBox>

namespace td {

ImageAxes::ImageAxes(QWidget* parent) : QWidget(parent) {
    flushLayout<QHBoxLayout>(this, 6);
}

bool ImageAxes::setLabels(const std::vector<std::int64_t>& shape, const std::vector<std::string>& labels) {
    if (shape == shape_ && labels == labels_) {
        return false;
    }
    shape_ = shape;
    labels_ = labels;
    const auto axisCalled = [&](const char* label) {
        const auto found = std::ranges::find(labels, label);
        return found == labels.end() ? inspect::Plane::none : static_cast<int>(found - labels.begin());
    };
    plane_ = {axisCalled("height"), axisCalled("width"), std::vector<std::int64_t>(shape.size())};
    const int channel = axisCalled("channel");
    const bool hasColours = channel != inspect::Plane::none && (shape[channel] == 3 || shape[channel] == 4);
    colourAxis_ = hasColours ? channel : inspect::Plane::none;
    clearLayout(layout());
    for (int axis = 0; isImage() && axis < std::ssize(shape); ++axis) {
        if (axis != plane_.rowAxis && axis != plane_.columnAxis && axis != colourAxis_ && shape[axis] > 1) {
            addIndexField(static_cast<std::size_t>(axis));
        }
    }
    return true;
}

void ImageAxes::addIndexField(std::size_t axis) {
    const QString label = wordedAxisLabel(labels_[axis]);
    const QString caption = label.isEmpty() ? tr("dim %1 at").arg(axis) : tr("%1 at").arg(label);
    auto* index = new QSpinBox;
    index->setObjectName(QString("imageIndex%1").arg(axis));
    index->setAccessibleName(caption);
    index->setRange(0, static_cast<int>(std::min<std::int64_t>(shape_[axis] - 1, std::numeric_limits<int>::max())));
    connect(index, &QSpinBox::valueChanged, this, [this, axis](int value) {
        if (axis < plane_.indices.size()) {
            plane_.indices[axis] = value;
            emit indexChanged();
        }
    });
    layout()->addWidget(captionLabel(caption));
    layout()->addWidget(index);
}

std::vector<inspect::Plane> ImageAxes::colourPlanes() const {
    std::vector<inspect::Plane> planes;
    while (isImage() && colourAxis_ != inspect::Plane::none && std::ssize(planes) < shape_[colourAxis_]) {
        const std::int64_t channel = std::ssize(planes);
        planes.emplace_back(plane_).indices[colourAxis_] = channel;
    }
    return planes;
}

} // namespace td
