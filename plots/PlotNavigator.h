#pragma once

#include "plots/PlotColors.h"
#include "plots/Reading.h"

#include <QWidget>

#include <memory>

class QPushButton;

namespace td::plots {

class PlotTool;
class PlotView;

// The figure with its one plot limited to `zoom`.
std::shared_ptr<const pyplot::Figure> zoomedFigure(pyplot::Figure figure, const Scales& zoom);

// Lies over a PlotView, takes its mouse and keys for zoom, pan and the tool, and paints the read-out. The read-out is
// also the view's accessible description.
class PlotNavigator : public QWidget {
    Q_OBJECT

public:
    explicit PlotNavigator(PlotView& view);

    void setTool(PlotTool* tool) { tool_ = tool; }
    const std::optional<Scales>& zoom() const { return zoom_; }
    void showAll() { setZoom(std::nullopt); }

    // The view has drawn this.
    void follow(std::shared_ptr<const pyplot::Figure> figure, const PlotColors& colors);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    enum class Gesture { None, Pressed, Panning, Dragging };

    // Each returns whether it took the event.
    bool useMouse(const QMouseEvent& event);
    bool useKey(const QKeyEvent& event);
    bool removeAtPointer();

    void press();
    void movePointer(QPointF place);
    void release();
    // Makes what is now in `part` fill the frame.
    void showPart(const Frame& frame, const QRectF& part);
    void zoomAbout(QPointF place, double factor, bool onlyX);
    void setZoom(const std::optional<Scales>& zoom);
    void read();
    void paintReading(QPainter& painter) const;

    PlotView& view_;
    PlotTool* tool_ = nullptr;
    QPushButton* showAll_;
    std::shared_ptr<const pyplot::Figure> figure_;
    PlotColors colors_;
    std::optional<Frame> frame_; // none if there is nothing to steer
    std::optional<Scales> zoom_;
    std::optional<QPointF> pointer_;
    bool pointsByKeys_ = false;
    std::optional<Reading> reading_;
    Gesture gesture_ = Gesture::None;
    QPointF pressedAt_;
    Frame pressedFrame_;
    std::optional<Scales> zoomBeforeDrag_;
};

} // namespace td::plots
