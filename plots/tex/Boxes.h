#pragma once

#include "plots/tex/Formula.h"

#include <QString>

#include <vector>

// The pieces that a formula is put together from. Each is made at one em, and scaled by what takes it in.
namespace td::plots::tex {

// Decides the space beside a piece.
enum class Role { Ordinary, Operator, Binary, Relation, Opening, Closing, Punctuation, Space };

struct Box : Formula {
    Role role = Role::Ordinary;
    bool hasLimits = false; // scripts go above and below
    double slant = 0;       // how far a subscript tucks in

    // Widens this box as needed. `y` is that of the other's baseline.
    void add(const Formula& other, double x, double y = 0);
    void append(const Formula& other) { add(other, width); }
};

using Rows = std::vector<std::vector<Box>>;

Box lettering(const QString& text);
Box lettering(const QString& text, QFont font);
Box blank(double width);
Box scaled(Box box, double factor);
Box as(Role role, Box box);

// Side by side, with TeX's spaces, most of which scripts go without.
Box inRow(std::vector<Box> boxes, bool isScript);
// Scaled to the height, and centred on the line of the minus sign.
Box largeOperator(const QString& sign, double height);
// An empty sign leaves a little space.
Box delimiter(const QString& sign, double height);
Box fenced(const QString& left, const Box& inside, const QString& right);
Box withScripts(const Box& base, const std::optional<Box>& below, const std::optional<Box>& above);
Box fraction(const Box& top, const Box& bottom, bool isDisplayed, bool hasBar);
Box root(const Box& inside, const Box& degree);
// An empty sign is a bar. Bars, braces and wide accents take the base's width.
Box accented(const Box& base, const QString& sign, bool isWide, bool isBelow);
Box framed(const Box& inside);
// `alignments` has l, c or r for each column, and repeats. With `pairs`, every other gap between columns is closed.
Box inGrid(const Rows& rows, const QString& alignments, bool pairs);

} // namespace td::plots::tex
