#pragma once

#include <QString>

#include <functional>

namespace td::markdown {

// What is no text: a formula or a picture.
struct Inset {
    enum class Kind { Formula, DisplayedFormula, Picture };

    Kind kind = Kind::Formula;
    QString source;      // TeX, or an address
    QString description; // what to show if it cannot be drawn
    int width = 0;       // a picture's in pixels, if the text gives one
};

// HTML with only harmless tags and attributes, none of which loads anything. `htmlOf` gives what stands for an inset.
// In a lesson, the text's own tags stay text, and links lead nowhere.
QString safeHtml(const QString& text, const std::function<QString(const Inset&)>& htmlOf, bool isLesson = false);

} // namespace td::markdown
