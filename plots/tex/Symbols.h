#pragma once

#include "plots/tex/Boxes.h"

// What TeX's names and typed characters stand for.
namespace td::plots::tex {

enum class Alphabet { Usual, Upright, Italic, Bold, BoldItalic, Script, Fraktur, DoubleStruck, Sans, Typewriter };

// The word after `name` in a list of pairs such as "alpha α beta β".
std::optional<QString> lookUp(QStringView pairs, const QString& name);

// The character of a command such as "alpha" or "leq".
std::optional<QString> signNamed(const QString& name);

// A character in the alphabet, with its role.
Box symbol(const QString& sign, Alphabet alphabet);

// A command without arguments that is more than a character: a function's name, a large operator or a space.
std::optional<Box> wordNamed(const QString& name, bool isDisplayed);

// The alphabet of a command such as "mathbf".
std::optional<Alphabet> alphabetNamed(const QString& name);

} // namespace td::plots::tex
