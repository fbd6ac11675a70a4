#include "widgets/train/digits/LayerSheets.h"

#include "widgets/controls/Wording.h"
#include "widgets/theme/ValueTint.h"
#include "widgets/train/digits/DigitPainting.h"

#include <QCoreApplication>

namespace td {
namespace {

constexpr int layerPictureSide = 2 * digitSide;

QList<QRgb> signedShades() {
    ValueTint tint;
    tint.include(-1);
    tint.include(1);
    QList<QRgb> shades;
    for (int shade = 0; shade < 256; ++shade) {
        shades << tint.colourOf(std::max(-1.0, (shade - LayerPictures::zeroShade) / 127.0)).rgb();
    }
    return shades;
}

QString whatEachShows(LayerPictures::Each each) {
    switch (each) {
    case LayerPictures::Each::Unit: return QCoreApplication::translate("LayerSheets", "what each unit looks for");
    case LayerPictures::Each::Filter:
        return QCoreApplication::translate("LayerSheets", "each filter, a patch for each input channel");
    case LayerPictures::Each::Channel: return QCoreApplication::translate("LayerSheets", "each channel");
    case LayerPictures::Each::Matrix: return QCoreApplication::translate("LayerSheets", "a row for each unit");
    default: return QCoreApplication::translate("LayerSheets", "a square for each number");
    }
}

QSize layerPictureSize(const LayerPictures& layer) {
    const QSize cells(layer.columns, layer.rows);
    if (layer.each == LayerPictures::Each::Vector) {
        return cells * (layer.rows == 1 ? 20 : 10);
    }
    const int side = layer.each == LayerPictures::Each::Matrix ? 9 * layerPictureSide : layerPictureSide;
    return cells * std::max(1, side / std::max(layer.columns, layer.rows));
}

PictureSheet::Section layerSection(const LayerPictures& layer) {
    const QString pattern =
        layer.isPartial
            ? QCoreApplication::translate("LayerSheets", "%1 %2, %3: %4 (only the first). Full colour is ±%5.")
            : QCoreApplication::translate("LayerSheets", "%1 %2, %3: %4. Full colour is ±%5.");
    PictureSheet::Section section{pattern.arg(QString::number(layer.layer), QString::fromStdString(layer.kind),
                                              wordedShape(layer.shape), whatEachShows(layer.each),
                                              QString::number(layer.limit, 'g', 3)),
                                  layerPictureSize(layer)};
    const QList<QRgb> shades = signedShades();
    for (const std::vector<std::uint8_t>& picture : layer.pictures) {
        QImage image = QImage(picture.data(), layer.columns, layer.rows, layer.columns, QImage::Format_Indexed8).copy();
        image.setColorTable(shades);
        section.tiles.push_back({{image}});
    }
    return section;
}

PictureSheet::Section shadeLegend() {
    QImage ramp(256, 1, QImage::Format_RGB32);
    const QList<QRgb> shades = signedShades();
    for (int shade = 0; shade < ramp.width(); ++shade) {
        ramp.setPixel(shade, 0, shades[shade]);
    }
    return {
        QCoreApplication::translate("LayerSheets", "From negative through zero to positive:"), {160, 8}, {{{ramp}}}};
}

} // namespace

std::vector<PictureSheet::Section> weightSections(const std::vector<LayerPictures>& layers, const DataSummary& data) {
    std::vector<PictureSheet::Section> sections{shadeLegend()};
    for (const LayerPictures& layer : layers) {
        sections.push_back(layerSection(layer));
    }
    // The units of a linear model are the classes.
    for (int unit = 0; layers.size() == 1 && unit < std::ssize(sections.back().tiles); ++unit) {
        sections.back().tiles[unit].caption << classNameOf(data, unit);
    }
    return sections;
}

std::vector<PictureSheet::Section> activationSections(const QString& inputTitle, const DigitPixels& input,
                                                      const std::vector<LayerPictures>& layers) {
    std::vector<PictureSheet::Section> sections{
        {inputTitle, {layerPictureSide, layerPictureSide}, {{{imageOfDigit(input)}}}}};
    for (const LayerPictures& layer : layers) {
        sections.push_back(layerSection(layer));
    }
    sections.push_back(shadeLegend());
    return sections;
}

} // namespace td
