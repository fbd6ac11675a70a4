#pragma once

#include "widgets/controls/Page.h"

class QPushButton;

namespace td {

class ModelQuery;
class MessageLabel;
class ModelFeed;
class PictureSheet;

// The network's weights and filters as pictures, and the way to and from a safetensors file.
class WeightsPanel : public QWidget {
    Q_OBJECT

public:
    explicit WeightsPanel(ModelFeed& feed);

    // The file, and the pictures while they are in view.
    std::vector<Exportable> exportables();

private:
    Exportable weightsFile();
    void load(const QString& path);

    ModelFeed& feed_;
    PictureSheet* sheet_;
    QPushButton* save_;
    MessageLabel* problem_;
    ModelQuery* query_;
};

} // namespace td
