#pragma once

#include "engine/views/inspect/Tile.h"

#include <QWidget>

namespace td {

// The part that labelled axes play in a picture: height and width are its plane, three or four channels are its
// colours, and each other axis gets a field that picks one of its indices.
class ImageAxes : public QWidget {
    Q_OBJECT

public:
    explicit ImageAxes(QWidget* parent = nullptr);

    // Returns whether either differs from before.
    bool setLabels(const std::vector<std::int64_t>& shape, const std::vector<std::string>& labels);

    // Whether a height and a width are labelled.
    bool isImage() const { return plane_.rowAxis != inspect::Plane::none && plane_.columnAxis != inspect::Plane::none; }
    const inspect::Plane& plane() const { return plane_; }
    // One for each of red, green, blue and perhaps opacity; none for a grey image.
    std::vector<inspect::Plane> colourPlanes() const;

signals:
    void indexChanged();

private:
    void addIndexField(std::size_t axis);

    std::vector<std::int64_t> shape_;
    std::vector<std::string> labels_;
    inspect::Plane plane_;
    int colourAxis_ = inspect::Plane::none;
};

} // namespace td
