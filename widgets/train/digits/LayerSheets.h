#pragma once

#include "engine/session/Snapshots.h"
#include "engine/training/digits/NetworkQueries.h"
#include "widgets/train/digits/PictureSheet.h"

// A network's numbers as pictures with headings.
namespace td {

std::vector<PictureSheet::Section> weightSections(const std::vector<LayerPictures>& layers, const DataSummary& data);
std::vector<PictureSheet::Section> activationSections(const QString& inputTitle, const DigitPixels& input,
                                                      const std::vector<LayerPictures>& layers);

} // namespace td
