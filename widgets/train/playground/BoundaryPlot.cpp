#include "widgets/train/playground/BoundaryPlot.h"

#include "widgets/controls/Layouts.h"
#include "widgets/controls/Wording.h"
#include "widgets/theme/Theme.h"
#include "widgets/train/regression/FitPlot.h"

#include <QComboBox>

#include <algorithm>

namespace td {
namespace {

// More would hide each other, and a drag would be meant as a pan.
constexpr std::size_t mostEditablePlanePoints = 1000;

} // namespace

BoundaryPlot::BoundaryPlot(PlaneScene& scene)
    : PlotPane(tr("Boundary"), "boundary", [this](plots::Detail detail) { return plots::figureOf(axes(detail)); }),
      scene_(scene), options_(new QWidget), newClass_(new QComboBox) {
    setTool(this);
    newClass_->setObjectName("newPointClass");
    newClass_->setAccessibleName(tr("Class of new points"));
    newClass_->setToolTip(tr("A click adds a point of this class. Drag a point to move it, or right click to remove "
                             "it. Hollow points are held out: training never sees them."));
    newClass_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    flushLayout<QHBoxLayout>(options_, 0)->addWidget(newClass_);
}

void BoundaryPlot::followScene() {
    grabbed_.reset();
    newClass_->setVisible(!scene_.network().regresses());
    while (newClass_->count() > scene_.network().classes()) {
        newClass_->removeItem(newClass_->count() - 1);
    }
    for (int label = newClass_->count(); label < scene_.network().classes(); ++label) {
        QPixmap swatch(10, 10);
        swatch.fill(colourOfClass(label));
        newClass_->addItem(swatch, tr("Add class %1").arg(label));
    }
    refresh();
}

void BoundaryPlot::nameColumns(const QString& x, const QString& y) {
    xName_ = x;
    yName_ = y;
    refresh();
}

void BoundaryPlot::showNeuron(std::optional<Neuron> neuron) {
    neuron_ = neuron;
    refresh();
}

std::optional<std::size_t> BoundaryPlot::pointNear(const plots::Frame& frame, QPointF place) const {
    const std::vector<PlanePoint>& points = scene_.points();
    std::optional<std::size_t> nearest;
    double reach = 5;
    for (std::size_t i = 0; points.size() <= mostEditablePlanePoints && i < points.size(); ++i) {
        const double distance = QLineF(place, frame.pixelOf(points[i].x, points[i].y)).length();
        nearest = distance < reach ? i : nearest;
        reach = std::min(reach, distance);
    }
    return nearest;
}

void BoundaryPlot::click(const plots::Frame& frame, QPointF place) {
    if (scene_.points().size() >= mostEditablePlanePoints) {
        emit refused(
            tr("Points can be edited while there are fewer than %1.").arg(wordedCount(mostEditablePlanePoints)));
    } else if (!scene_.isEmpty()) {
        const QPointF value = roundValueAt(frame, place);
        scene_.points().push_back({value.x(), value.y(), scene_.network().regresses() ? 0 : newClass_->currentIndex()});
        emit pointsEdited();
    }
}

bool BoundaryPlot::canGrab(const plots::Frame& frame, QPointF place) const {
    return pointNear(frame, place).has_value();
}

void BoundaryPlot::grab(const plots::Frame& frame, QPointF place) {
    grabbed_ = pointNear(frame, place);
    wasDragged_ = false;
}

void BoundaryPlot::dragTo(const plots::Frame& frame, QPointF place) {
    if (grabbed_ && *grabbed_ < scene_.points().size()) {
        const QPointF value = roundValueAt(frame, place);
        scene_.points()[*grabbed_].x = value.x();
        scene_.points()[*grabbed_].y = value.y();
        wasDragged_ = true;
        refresh();
    }
}

void BoundaryPlot::drop() {
    if (std::exchange(grabbed_, std::nullopt) && wasDragged_) {
        emit pointsEdited();
    }
}

void BoundaryPlot::remove(const plots::Frame& frame, QPointF place) {
    const std::vector<PlanePoint>& points = scene_.points();
    const std::optional<std::size_t> index = pointNear(frame, place);
    if (!index) {
        return;
    }
    if (points.size() <= fewestPlanePoints) {
        emit refused(tr("At least %1 points must stay.").arg(fewestPlanePoints));
    } else if (std::ranges::count(points, points[*index].isHeldOut, &PlanePoint::isHeldOut) == 1) {
        emit refused(tr("One training point and one held-out point must stay."));
    } else {
        scene_.removePoint(*index);
        emit pointsEdited();
    }
}

pyplot::Axes BoundaryPlot::axes(plots::Detail detail) const {
    const PlaneNetwork& network = scene_.network();
    const auto titled = [this](const QString& column, const QString& symbol) {
        return column.isEmpty() || !scene_.isOfTable() ? symbol : column + " (" + symbol + ')';
    };
    pyplot::Axes axes = titledAxes(titled(xName_, "x₁"), titled(yName_, network.regresses() ? "y" : "x₂"));
    if (scene_.isEmpty()) {
        addHint(axes, tr("What the network\nmakes of the plane"));
        return axes;
    }
    const Neuron shown = neuron_ && network.has(*neuron_) ? *neuron_ : Neuron{network.columns() - 1, 0};
    axes.x.low = scene_.box().left();
    axes.x.high = scene_.box().right();
    if (network.regresses() && !network.isOutput(shown)) {
        axes.y.label = network.nameOf(shown);
        axes.marks.emplace_back(curveOf(shown));
        return axes;
    }
    axes.y.low = scene_.box().top();
    axes.y.high = scene_.box().bottom();
    axes.y.grid = network.regresses();
    axes.equalScales = !scene_.isOfTable() && !network.regresses();
    if (!network.regresses() && detail != plots::Detail::All) {
        axes.marks.emplace_back(mapImage(shown));
    }
    addPoints(axes);
    if (network.regresses()) {
        axes.marks.emplace_back(curveOf(shown));
    }
    return axes;
}

pyplot::Image BoundaryPlot::mapImage(Neuron neuron) const {
    constexpr int pixels = 200;
    const QImage picture = scene_.pictureOf(neuron, pixels, 0.35, neuron != neuron_);
    pyplot::Image image{pixels, pixels};
    image.pixels.reserve(std::size_t{pixels} * pixels);
    for (int row = pixels; row-- > 0;) {
        for (const QRgb colour : std::span(reinterpret_cast<const QRgb*>(picture.scanLine(row)), pixels)) {
            image.pixels.push_back({static_cast<std::uint8_t>(qRed(colour)), static_cast<std::uint8_t>(qGreen(colour)),
                                    static_cast<std::uint8_t>(qBlue(colour))});
        }
    }
    image.cellWidth = scene_.box().width() / pixels;
    image.cellHeight = scene_.box().height() / pixels;
    image.firstX = scene_.box().left() + image.cellWidth / 2;
    image.firstY = scene_.box().top() + image.cellHeight / 2;
    return image;
}

pyplot::Line BoundaryPlot::curveOf(Neuron neuron) const {
    const bool isOutput = scene_.network().isOutput(neuron);
    pyplot::Line line;
    for (int place = 0; const float value : scene_.mapOf(neuron)) {
        line.x.push_back(scene_.box().left() + scene_.box().width() * place++ / (PlaneScene::side - 1));
        line.y.push_back(isOutput ? value * scene_.scaling().scale[1] + scene_.scaling().mean[1] : value);
    }
    return styledLine(std::move(line), theme::colours().accent, 2, tr("network"));
}

void BoundaryPlot::addPoints(pyplot::Axes& axes) const {
    using enum pyplot::Marker;
    constexpr pyplot::Marker markers[mostPlaneClasses] = {Circle, Diamond, TriangleUp, Square, TriangleDown, Star};
    const bool regresses = scene_.network().regresses();
    const bool isCrowded = scene_.points().size() > mostEditablePlanePoints;
    const pyplot::Color card = plots::markColor(theme::colours().card);
    for (int label = 0; label < (regresses ? 1 : scene_.network().classes()); ++label) {
        const pyplot::Color colour = plots::markColor(colourOfClass(label));
        const QString name = regresses ? tr("points") : tr("class %1").arg(label);
        for (const bool isHeldOut : {false, true}) {
            pyplot::Scatter dots{{}, {}, {colour}, {isCrowded ? 2.0 : scene_.points().size() > 100 ? 3.5 : 6.0}};
            dots.marker = markers[label];
            dots.label = (isHeldOut ? tr("%1 held out").arg(name) : name).toStdString();
            if (isHeldOut && !isCrowded) {
                dots.colors = {card};
                dots.edgeColors = {colour};
                dots.edgeWidth = 0.75;
            }
            for (const PlanePoint& point : scene_.points()) {
                if (point.label == label && point.isHeldOut == isHeldOut) {
                    dots.x.push_back(point.x);
                    dots.y.push_back(point.y);
                }
            }
            axes.marks.emplace_back(std::move(dots));
        }
    }
}

} // namespace td
