#include "plots/Canvas.h"

#include "plots/Markers.h"
#include "plots/Marks.h"
#include "plots/Room.h"

#include <qcustomplot.h>

#include <span>

namespace td::plots {
namespace {

// QCustomPlot measures up from the last row.
QRect boxOfMarks(const QCPAxisRect& rect) {
    return rect.rect().translated(0, -1);
}

// Hands QCustomPlot's drawing calls to plain painting functions. Adding one takes time for each earlier one, so the
// marks are not items.
class PaintedItem final : public QCPAbstractPlottable {
public:
    using Paint = std::function<void(QPainter&, const QRectF&)>;

    PaintedItem(QCPAxis* x, QCPAxis* y, Paint paint, Paint paintIcon = {})
        : QCPAbstractPlottable(x, y), paint_(std::move(paint)), paintIcon_(std::move(paintIcon)) {}

    double selectTest(const QPointF&, bool, QVariant*) const override { return -1; }
    QCPRange getKeyRange(bool& found, QCP::SignDomain) const override {
        found = true;
        return keyAxis()->range();
    }
    QCPRange getValueRange(bool& found, QCP::SignDomain, const QCPRange&) const override {
        found = true;
        return valueAxis()->range();
    }

protected:
    QRect clipRect() const override { return keyAxis()->axisRect()->outerRect(); }
    void draw(QCPPainter* painter) override { paint_ ? paint_(*painter, boxOfMarks(*keyAxis()->axisRect())) : void(); }
    void drawLegendIcon(QCPPainter* painter, const QRectF& box) const override {
        paintIcon_ ? paintIcon_(*painter, box) : void();
    }

private:
    Paint paint_;
    Paint paintIcon_;
};

// One of a figure's axes, and the room that it may fill.
struct Panel {
    QRect cell;
    QCPAxisRect* plot = nullptr;
    QCPAxisRect* colorbar = nullptr;
    std::vector<std::pair<QCPLegend*, Qt::Alignment>> legends; // its own, and its twin's
    double aspect = 0;                                         // of the plotted area, width over height; 0 if free
};

// Unlike QCustomPlot's grid, this lets a plot span cells and keep its proportions.
// It also paints the marks, over the grids and under the axes.
class PanelLayout final : public QCPLayoutInset {
public:
    explicit PanelLayout(MarkLayer& marks) : marks_(marks) {}

    void add(const Panel& panel) {
        panels_.push_back(panel);
        for (auto* part : std::initializer_list<QCPLayoutElement*>{panel.plot, panel.colorbar}) {
            if (part) {
                addElement(part, QRectF());
            }
        }
        for (const auto& [legend, place] : panel.legends) {
            addElement(legend, QRectF());
        }
    }

    void updateLayout() override {
        constexpr int barWidth = 12;
        for (const Panel& panel : panels_) {
            const QMargins barMargins = panel.colorbar ? panel.colorbar->margins() : QMargins();
            const int barRoom = panel.colorbar ? barWidth + barMargins.left() + barMargins.right() : 0;
            const QRect room = panel.cell.adjusted(0, 0, -barRoom, 0) - panel.plot->margins();
            QSize size = room.size().expandedTo({1, 1});
            if (panel.aspect > 0) {
                size = QSizeF(panel.aspect, 1).scaled(size, Qt::KeepAspectRatio).toSize();
            }
            QRect box = QStyle::alignedRect(Qt::LeftToRight, Qt::AlignCenter, size, room);
            for (const auto& [legend, place] : panel.legends) {
                placeLegend(panel, *legend, place, room, box);
            }
            panel.plot->setOuterRect(box + panel.plot->margins());
            if (panel.colorbar) {
                const int left = panel.plot->outerRect().right() + barMargins.left();
                panel.colorbar->setOuterRect(QRect(left, box.top(), barWidth, box.height()) + barMargins);
            }
        }
    }

protected:
    void draw(QCPPainter* painter) override {
        paintsPixels(*painter) && !painter->modes().testFlag(QCPPainter::pmVectorized)
            ? marks_.paintInShares(*painter, parentPlot()->viewport().size())
            : marks_.paintAll(*painter);
    }

private:
    // Where the plot's proportions leave room beside it, the legend hides nothing there.
    static void placeLegend(const Panel& panel, QCPLegend& legend, Qt::Alignment place, const QRect& room, QRect& box) {
        const QSize size = legend.minimumOuterSizeHint();
        if (!panel.colorbar && room.width() - box.width() >= size.width()) {
            box.moveRight(std::min(box.right(), room.right() - size.width()));
            legend.setOuterRect({box.topRight() + QPoint(8, 0), size});
        } else {
            legend.setOuterRect(QStyle::alignedRect(Qt::LeftToRight, place, size, box - QMargins(3, 1, 1, 4)));
        }
    }

    MarkLayer& marks_;
    std::vector<Panel> panels_;
};

class PanelBuilder {
public:
    PanelBuilder(QCustomPlot& plot, const PlotColors& colors, const QFont& font, bool hasFormulas)
        : plot_(plot), colors_(colors), hasFormulas_(hasFormulas), labelFont_(font), titleFont_(font) {
        // In pixels, text keeps its size on any device.
        const int textSize = QFontInfo(font).pixelSize();
        labelFont_.setPixelSize(std::max(9, textSize * 11 / 13));
        titleFont_.setPixelSize(textSize);
        titleFont_.setWeight(QFont::DemiBold);
    }

    const QFont& labelFont() const { return labelFont_; }
    bool hasRoomForAxes(const QRect& cell) const {
        return std::min(cell.width(), cell.height()) >= 3 * labelFont_.pixelSize();
    }

    // A heading is an empty plot with a title.
    Panel heading(const pyplot::Figure& figure, int width) const {
        const Label title(figure.title, hasFormulas_, titleFont_, colors_.title, figure.titleLettering);
        Panel panel{QRect(0, 0, width, qCeil(title.size().height()) + 12), newAxisRect()};
        addTitle(*panel.plot, title);
        return panel;
    }

    Panel build(const pyplot::Axes& axes, const Scales& scales, const QRect& cell, const pyplot::Axes* twin) const {
        Panel panel{cell, newAxisRect()};
        panel.aspect = twin ? 0 : aspectOf(axes, scales);
        QSizeF room = (cell.size() - QSize(55, 45)).expandedTo({1, 1});
        if (panel.aspect > 0) {
            room = QSizeF(panel.aspect, 1).scaled(room, Qt::KeepAspectRatio);
        }
        QCPAxis* x = panel.plot->addAxis(QCPAxis::atBottom);
        QCPAxis* y = panel.plot->addAxis(QCPAxis::atLeft);
        const double textSize = labelFont_.pixelSize();
        const double tickSpacing = textSize * (panel.aspect > 0 && scales.x.high < 1000 ? 3 : 5);
        setUpAxis(*x, axes.x, scales.x, room.width() / tickSpacing);
        setUpAxis(*y, axes.y, scales.y, room.height() / (panel.aspect > 0 ? tickSpacing : textSize * 2.6));
        for (QCPAxis* axis : {x, y}) {
            axis->setVisible(axes.showsAxes);
            axis->setBasePen(axes.y.grid ? QPen(Qt::NoPen) : QPen(colors_.axis, 1));
        }
        if (axes.showsAxes) {
            panel.plot->setMinimumMargins({4, 9,
                                           scales.x.high < 1000     ? 14
                                           : scales.x.high < 10'000 ? 18
                                                                    : 31,
                                           2}); // half of an end label
        }
        if (twin) {
            QCPAxis* right = panel.plot->addAxis(QCPAxis::atRight);
            setUpAxis(*right, twin->y, fitScales(*twin).y, room.height() / (textSize * 2.6));
            right->setVisible(twin->showsAxes);
            right->setBasePen(y->basePen());
        }
        const pyplot::Axes& titled = twin && axes.title.empty() ? *twin : axes;
        addTitle(*panel.plot, Label(titled.title, hasFormulas_, titleFont_, colors_.title, titled.titleLettering),
                 titled.titleAlignment);
        for (const pyplot::Axes* each : {&axes, twin}) {
            if (QCPLegend* legend = each && each->legend ? legendOf(*each, *x, *y, room.height()) : nullptr) {
                panel.legends.emplace_back(
                    legend, legendAlignment(*each, each == twin ? Scales{scales.x, fitScales(*twin).y} : scales));
            }
            if (each && each->colorbar && !panel.colorbar) {
                panel.colorbar = newColorbar(*each->colorbar, room.height() / (textSize * 3));
            }
        }
        return panel;
    }

private:
    QCPAxisRect* newAxisRect() const {
        auto* rect = new QCPAxisRect(&plot_, false);
        rect->setMinimumMargins({4, 4, 4, 4});
        return rect;
    }

    QCPAxis* addBareAxis(QCPAxisRect& rect, QCPAxis::AxisType side) const {
        QCPAxis* axis = rect.addAxis(side);
        axis->setBasePen(Qt::NoPen);
        axis->setTicks(false);
        axis->setTickLabels(false);
        axis->setPadding(0);
        axis->grid()->setVisible(false);
        return axis;
    }

    void addTitle(QCPAxisRect& rect, const Label& title,
                  pyplot::Alignment alignment = pyplot::Alignment::Center) const {
        if (!title.text().isEmpty()) {
            QCPAxis* top = addBareAxis(rect, QCPAxis::atTop);
            top->setLabelPadding(5);
            top->setPadding(3);
            setLabel(*top, title, alignment);
        }
    }

    // For what QCustomPlot cannot write itself.
    void paintBeside(QCPAxis& axis, PaintedItem::Paint paint) const {
        QCPAxis* other =
            addBareAxis(*axis.axisRect(), axis.orientation() == Qt::Horizontal ? QCPAxis::atRight : QCPAxis::atTop);
        other->setVisible(false);
        new PaintedItem(&axis, other, [&axis, paint = std::move(paint)](QPainter& painter, const QRectF& box) {
            if (axis.visible()) {
                paint(painter, box);
            }
        });
    }

    void setLabel(QCPAxis& axis, const Label& label, pyplot::Alignment alignment = pyplot::Alignment::Center) const {
        if (!label.hasFormula() && alignment == pyplot::Alignment::Center) {
            axis.setLabel(label.text());
            axis.setLabelFont(label.font());
            axis.setLabelColor(label.color());
            return;
        }
        axis.setPadding(axis.padding() + axis.labelPadding() + qCeil(label.size().height()));
        paintBeside(axis, [&axis, label, alignment](QPainter& painter, const QRectF& box) {
            constexpr Qt::AlignmentFlag sides[] = {Qt::AlignLeft, Qt::AlignHCenter, Qt::AlignRight};
            const int side = static_cast<int>(alignment);
            const QRectF outer = QRectF(axis.axisRect()->outerRect()).adjusted(2, 3, -2, -2);
            const QPointF middle(box.left() + box.width() * side / 2, box.center().y());
            switch (axis.axisType()) {
            case QCPAxis::atTop: return label.paint(painter, {middle.x(), outer.top()}, sides[side] | Qt::AlignTop);
            case QCPAxis::atBottom:
                return label.paint(painter, {middle.x(), outer.bottom()}, sides[side] | Qt::AlignBottom);
            case QCPAxis::atLeft:
                return label.paint(painter, {outer.left(), middle.y()}, Qt::AlignLeft | Qt::AlignVCenter, 90);
            case QCPAxis::atRight:
                return label.paint(painter, {outer.right(), middle.y()}, Qt::AlignRight | Qt::AlignVCenter, 90);
            }
        });
    }

    void paintTickLabel(QCPAxis& axis, double position, const Label& label, double degrees) const {
        paintBeside(axis, [&axis, position, label, degrees](QPainter& painter, const QRectF& box) {
            const double place = axis.coordToPixel(position);
            if (axis.orientation() == Qt::Horizontal) {
                label.paint(painter, {place, box.bottom() + 5}, Qt::AlignTop | Qt::AlignHCenter, degrees);
            } else if (axis.axisType() == QCPAxis::atLeft) {
                label.paint(painter, {box.left() - 5, place}, Qt::AlignRight | Qt::AlignVCenter, degrees);
            } else {
                label.paint(painter, {box.right() + 5, place}, Qt::AlignLeft | Qt::AlignVCenter, degrees);
            }
        });
    }

    void setUpAxis(QCPAxis& axis, const pyplot::Axis& wanted, const Scale& scale, double tickCount) const {
        const auto ticker = QSharedPointer<QCPAxisTickerText>::create();
        const Label look({}, false, labelFont_, colors_.labels, wanted.tickLettering);
        tickCount = tickCount * labelFont_.pixelSize() / look.font().pixelSize();
        const std::vector<pyplot::Tick> round = roundTicks(scale, static_cast<int>(tickCount));
        for (const pyplot::Tick& tick : legibleTicks(wanted.ticks ? *wanted.ticks : round, scale, tickCount)) {
            const Label label(tick.label, hasFormulas_, look.font(), look.color());
            ticker->addTick(tick.position, label.textOrBlanks());
            if (label.hasFormula()) {
                paintTickLabel(axis, tick.position, label, wanted.tickRotation);
            }
        }
        axis.setTicker(ticker);
        axis.setScaleType(scale.logarithmic ? QCPAxis::stLogarithmic : QCPAxis::stLinear);
        axis.setRange(scale.low, scale.high);
        axis.setRangeReversed(scale.inverted);
        axis.setNumberFormat("g");
        axis.setTickPen(Qt::NoPen);
        axis.setSubTicks(false);
        axis.setTickLabelRotation(-wanted.tickRotation);
        axis.setTickLabelFont(look.font());
        axis.setTickLabelColor(look.color());
        axis.setTickLabelPadding(5);
        axis.setLabelPadding(axis.orientation() == Qt::Horizontal ? 2 : 6);
        axis.setPadding(2);
        setLabel(axis, Label(wanted.label, hasFormulas_, labelFont_, colors_.labels, wanted.labelLettering));
        axis.setLayer("axes");
        axis.grid()->setLayer("grid");
        axis.grid()->setVisible(wanted.grid);
        axis.grid()->setPen(QPen(colors_.grid, 1));
        axis.grid()->setZeroLinePen(Qt::NoPen);
    }

    // Null if no mark has a label. Entries that there is no room for are counted in the last row.
    QCPLegend* legendOf(const pyplot::Axes& axes, QCPAxis& x, QCPAxis& y, double height) const {
        constexpr std::size_t rowsAlwaysShown = 8;
        std::vector<const pyplot::Mark*> labelled;
        for (const pyplot::Mark& mark : axes.marks) {
            if (!labelOf(mark).empty()) {
                labelled.push_back(&mark);
            }
        }
        if (labelled.empty()) {
            return nullptr;
        }
        QCPLegend* legend =
            newLegend(*x.axisRect(), Label({}, false, labelFont_, colors_.labels, axes.legendLettering).font());
        const auto addRow = [&](const QString& name, const PaintedItem::Paint& icon) {
            auto* item = new PaintedItem(&x, &y, {}, icon);
            item->setName(name);
            item->addToLegend(legend);
        };
        const int rowHeight = std::max(QFontMetrics(legend->font()).height(), legend->iconSize().height());
        const std::size_t rows = std::max(rowsAlwaysShown, static_cast<std::size_t>(height / rowHeight));
        const std::size_t shown = labelled.size() <= rows ? labelled.size() : rows - 1;
        for (const pyplot::Mark* mark : std::span(labelled).first(shown)) {
            const Label label(labelOf(*mark), hasFormulas_, legend->font(), colors_.labels);
            addRow(label.textOrBlanks(), [mark, label](QPainter& painter, const QRectF& box) {
                paintLegendIcon(painter, *mark, box);
                if (label.hasFormula()) {
                    label.paint(painter, box.topRight() + QPointF(5, 0), Qt::AlignLeft | Qt::AlignTop);
                }
            });
        }
        if (shown < labelled.size()) {
            addRow(QCoreApplication::translate("Canvas", "and %1 more").arg(labelled.size() - shown), {});
        }
        return legend;
    }

    QCPLegend* newLegend(QCPAxisRect& rect, const QFont& font) const {
        auto* legend = new QCPLegend;
        rect.insetLayout()->addElement(legend, QRectF()); // it learns of its plot only by joining a layout
        QColor veil = colors_.background;
        veil.setAlphaF(0.8F);
        legend->setLayer("legend");
        legend->setBrush(veil);
        legend->setBorderPen(Qt::NoPen);
        legend->setFont(font);
        legend->setTextColor(colors_.labels);
        legend->setIconSize(16, font.pixelSize() + 2);
        legend->setIconTextPadding(5);
        legend->setRowSpacing(0);
        legend->setMargins({4, 2, 4, 2});
        return legend;
    }

    QCPAxisRect* newColorbar(const pyplot::Colorbar& colorbar, double tickCount) const {
        pyplot::Axes bar;
        bar.y = {colorbar.label, colorbar.scale.low, colorbar.scale.high};
        if (const std::vector<double>& levels = colorbar.scale.levels; !levels.empty()) {
            // Contours' steps are drawn equal. A filled one lies between two levels, and a line's round its own.
            bar.y = {.label = colorbar.label,
                     .low = 0,
                     .high = colorbar.scale.stops.size(),
                     .ticks = std::vector<pyplot::Tick>()};
            const double offset = levels.size() > colorbar.scale.stops.size() ? 0 : 0.5;
            const std::size_t stride = 1 + levels.size() / static_cast<std::size_t>(std::max(2.0, 1.5 * tickCount));
            for (std::size_t index = 0; index < levels.size(); index += stride) {
                const bool isZero = std::abs(levels[index]) < 1e-12 * (levels.back() - levels.front());
                bar.y.ticks->push_back(
                    {static_cast<double>(index) + offset, QString::number(isZero ? 0 : levels[index]).toStdString()});
            }
        }
        QCPAxisRect* rect = newAxisRect();
        QCPAxis* values = rect->addAxis(QCPAxis::atRight);
        setUpAxis(*values, bar.y, fitScales(bar).y, tickCount);
        values->setBasePen(Qt::NoPen);
        new PaintedItem(
            addBareAxis(*rect, QCPAxis::atBottom), values,
            [&colorbar](QPainter& painter, const QRectF& box) { paintColorScale(painter, colorbar.scale, box); });
        return rect;
    }

    QCustomPlot& plot_;
    const PlotColors& colors_;
    bool hasFormulas_;
    QFont labelFont_;
    QFont titleFont_;
};

} // namespace

Canvas::Canvas(QWidget* parent) : plot_(std::make_unique<QCustomPlot>(parent)) {
    plot_->setAutoAddPlottableToLegend(false);
    plot_->setPlottingHint(QCP::phCacheLabels, false);
    plot_->setAttribute(Qt::WA_TransparentForMouseEvents);
    plot_->setAttribute(Qt::WA_OpaquePaintEvent);
    plot_->layer("overlay")->setMode(QCPLayer::lmLogical); // unused, and its own buffer would double a frame's pixels
    plot_->setFocusPolicy(Qt::NoFocus);
    plot_->plotLayout()->clear();
    plot_->resize(size_);
}

Canvas::~Canvas() = default;

void Canvas::arrange(std::shared_ptr<const pyplot::Figure> figure, const PlotColors& colors, const QFont& font,
                     QSize size) {
    plot_->clearPlottables();
    plot_->plotLayout()->clear();
    figure_ = std::move(figure);
    size_ = size;
    plot_->setBackground(colors.background);

    const PanelBuilder builder(*plot_, colors, font, figure_->hasFormulas);
    MarkLayer& marks = marks_.emplace(builder.labelFont());
    auto* layout = new PanelLayout(marks);
    plot_->plotLayout()->addElement(0, 0, layout);
    layout->setLayer("main");
    QRect page(QPoint(), size);
    if (!figure_->title.empty()) {
        const Panel heading = builder.heading(*figure_, size.width());
        layout->add(heading);
        page.setTop(heading.cell.bottom());
    }
    for (auto next = figure_->axes.begin(); next != figure_->axes.end();) {
        const pyplot::Axes& axes = *next++;
        const bool hasTwin =
            next != figure_->axes.end() && next->isTwin && next->row == axes.row && next->column == axes.column;
        const pyplot::Axes* twin = hasTwin ? &*next++ : nullptr;
        const QRect cell = cellOf(axes, *figure_, page);
        lastScales_ = fitScales(axes);
        lastScales_.x = twin ? fitSharedX(axes, *twin) : lastScales_.x;
        std::function<QRect()> box = [bare = bareBoxIn(cell, aspectOf(axes, lastScales_))] { return bare; };
        if (figure_->axes.size() == 1 || builder.hasRoomForAxes(cell)) {
            const Panel panel = builder.build(axes, lastScales_, cell, twin);
            layout->add(panel);
            box = [plot = panel.plot] { return boxOfMarks(*plot); };
            lastPlot_ = panel.plot;
        }
        marks.add(axes, lastScales_, box);
        if (twin) {
            marks.add(*twin, {lastScales_.x, fitScales(*twin).y}, box);
        }
    }
}

std::optional<Frame> Canvas::frame() const {
    if (!figure_ || figure_->axes.size() != 1 || lastPlot_->rect().isEmpty()) {
        return std::nullopt;
    }
    return Frame{lastScales_, boxOfMarks(*lastPlot_)};
}

void Canvas::redraw() {
    plot_->setBufferDevicePixelRatio(plot_->devicePixelRatioF());
    plot_->resize(size_);
    plot_->setViewport(plot_->rect());
    plot_->replot(QCustomPlot::rpQueuedRefresh);
}

void Canvas::paintOn(QPaintDevice& device) {
    QCPPainter painter(&device);
    painter.setMode(QCPPainter::pmNonCosmetic);
    painter.setMode(QCPPainter::pmVectorized);
    painter.setWindow(QRect(QPoint(), size_));
    plot_->toPainter(&painter, size_.width(), size_.height());
}

} // namespace td::plots
