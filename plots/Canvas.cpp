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
    QCPLegend* legend = nullptr;
    Qt::Alignment legendPlace;
    double aspect = 0; // of the plotted area, width over height; 0 if free
};

// Unlike QCustomPlot's grid, this lets a plot span cells and keep its proportions.
// It also paints the marks, over the grids and under the axes.
class PanelLayout final : public QCPLayoutInset {
public:
    explicit PanelLayout(MarkLayer& marks) : marks_(marks) {}

    void add(const Panel& panel) {
        panels_.push_back(panel);
        for (auto* part : std::initializer_list<QCPLayoutElement*>{panel.plot, panel.colorbar, panel.legend}) {
            if (part) {
                addElement(part, QRectF());
            }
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
            if (panel.legend) {
                placeLegend(panel, room, box);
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
    static void placeLegend(const Panel& panel, const QRect& room, QRect& box) {
        const QSize size = panel.legend->minimumOuterSizeHint();
        if (!panel.colorbar && room.width() - box.width() >= size.width()) {
            box.moveRight(std::min(box.right(), room.right() - size.width()));
            panel.legend->setOuterRect({box.topRight() + QPoint(8, 0), size});
        } else {
            panel.legend->setOuterRect(
                QStyle::alignedRect(Qt::LeftToRight, panel.legendPlace, size, box - QMargins(3, 1, 1, 4)));
        }
    }

    MarkLayer& marks_;
    std::vector<Panel> panels_;
};

class PanelBuilder {
public:
    PanelBuilder(QCustomPlot& plot, const PlotColors& colors, const QFont& font)
        : plot_(plot), colors_(colors), labelFont_(font), titleFont_(font) {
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
    Panel heading(const std::string& title, int width) const {
        Panel panel{QRect(0, 0, width, QFontMetrics(titleFont_).height() + 12), newAxisRect()};
        addTitle(*panel.plot, title);
        return panel;
    }

    Panel build(const pyplot::Axes& axes, const Scales& scales, const QRect& cell) const {
        Panel panel{cell, newAxisRect()};
        panel.aspect = aspectOf(axes, scales);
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
        addTitle(*panel.plot, axes.title);
        panel.legend = axes.legend ? legendOf(axes, *x, *y, room.height()) : nullptr;
        panel.legendPlace = panel.legend ? legendAlignment(axes, scales) : Qt::Alignment();
        if (axes.colorbar) {
            panel.colorbar = newColorbar(*axes.colorbar, room.height() / (textSize * 3));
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

    void addTitle(QCPAxisRect& rect, const std::string& title) const {
        if (!title.empty()) {
            QCPAxis* top = addBareAxis(rect, QCPAxis::atTop);
            top->setLabel(printableLabel(title));
            top->setLabelFont(titleFont_);
            top->setLabelColor(colors_.title);
            top->setLabelPadding(5);
            top->setPadding(3);
        }
    }

    void setUpAxis(QCPAxis& axis, const pyplot::Axis& wanted, const Scale& scale, double tickCount) const {
        const auto ticker = QSharedPointer<QCPAxisTickerText>::create();
        const std::vector<pyplot::Tick> round = roundTicks(scale, static_cast<int>(tickCount));
        for (const pyplot::Tick& tick : legibleTicks(wanted.ticks ? *wanted.ticks : round, scale, tickCount)) {
            ticker->addTick(tick.position, printableLabel(tick.label));
        }
        axis.setTicker(ticker);
        axis.setScaleType(scale.logarithmic ? QCPAxis::stLogarithmic : QCPAxis::stLinear);
        axis.setRange(scale.low, scale.high);
        axis.setRangeReversed(scale.inverted);
        axis.setNumberFormat("g");
        axis.setTickPen(Qt::NoPen);
        axis.setSubTicks(false);
        axis.setTickLabelRotation(-wanted.tickRotation);
        axis.setTickLabelFont(labelFont_);
        axis.setTickLabelColor(colors_.labels);
        axis.setTickLabelPadding(5);
        axis.setLabel(printableLabel(wanted.label));
        axis.setLabelFont(labelFont_);
        axis.setLabelColor(colors_.labels);
        axis.setLabelPadding(axis.orientation() == Qt::Horizontal ? 2 : 6);
        axis.setPadding(2);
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
        QCPLegend* legend = newLegend(*x.axisRect());
        const auto addRow = [&](const QString& name, const PaintedItem::Paint& icon) {
            auto* item = new PaintedItem(&x, &y, {}, icon);
            item->setName(name);
            item->addToLegend(legend);
        };
        const int rowHeight = std::max(QFontMetrics(labelFont_).height(), legend->iconSize().height());
        const std::size_t rows = std::max(rowsAlwaysShown, static_cast<std::size_t>(height / rowHeight));
        const std::size_t shown = labelled.size() <= rows ? labelled.size() : rows - 1;
        for (const pyplot::Mark* mark : std::span(labelled).first(shown)) {
            addRow(printableLabel(labelOf(*mark)),
                   [mark](QPainter& painter, const QRectF& box) { paintLegendIcon(painter, *mark, box); });
        }
        if (shown < labelled.size()) {
            addRow(QCoreApplication::translate("Canvas", "and %1 more").arg(labelled.size() - shown), {});
        }
        return legend;
    }

    QCPLegend* newLegend(QCPAxisRect& rect) const {
        auto* legend = new QCPLegend;
        rect.insetLayout()->addElement(legend, QRectF()); // it learns of its plot only by joining a layout
        QColor veil = colors_.background;
        veil.setAlphaF(0.8F);
        legend->setLayer("legend");
        legend->setBrush(veil);
        legend->setBorderPen(Qt::NoPen);
        legend->setFont(labelFont_);
        legend->setTextColor(colors_.labels);
        legend->setIconSize(16, labelFont_.pixelSize() + 2);
        legend->setIconTextPadding(5);
        legend->setRowSpacing(0);
        legend->setMargins({4, 2, 4, 2});
        return legend;
    }

    QCPAxisRect* newColorbar(const pyplot::Colorbar& colorbar, double tickCount) const {
        pyplot::Axes bar;
        bar.y = {colorbar.label, colorbar.scale.low, colorbar.scale.high};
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

    const PanelBuilder builder(*plot_, colors, font);
    MarkLayer& marks = marks_.emplace(builder.labelFont());
    auto* layout = new PanelLayout(marks);
    plot_->plotLayout()->addElement(0, 0, layout);
    layout->setLayer("main");
    QRect page(QPoint(), size);
    if (!figure_->title.empty()) {
        const Panel heading = builder.heading(figure_->title, size.width());
        layout->add(heading);
        page.setTop(heading.cell.bottom());
    }
    for (const pyplot::Axes& axes : figure_->axes) {
        const QRect cell = cellOf(axes, *figure_, page);
        lastScales_ = fitScales(axes);
        if (figure_->axes.size() > 1 && !builder.hasRoomForAxes(cell)) {
            marks.add(axes, lastScales_, [box = bareBoxIn(cell, aspectOf(axes, lastScales_))] { return box; });
            continue;
        }
        const Panel panel = builder.build(axes, lastScales_, cell);
        layout->add(panel);
        marks.add(axes, lastScales_, [plot = panel.plot] { return boxOfMarks(*plot); });
        lastPlot_ = panel.plot;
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
