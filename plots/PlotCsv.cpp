#include "plots/PlotCsv.h"

#include "engine/io/Csv.h"
#include "plots/Marks.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>

namespace td::plots {
namespace {

using io::csvText;

void appendCsvNumber(std::string& csv, double value) {
    if (std::isnan(value)) {
        csv += "nan";
        return;
    }
    std::array<char, 32> digits{};
    char* const end = digits.data() + digits.size();
    const bool isWhole = value == std::floor(value) && std::abs(value) < 1e15;
    const auto written = isWhole ? std::to_chars(digits.data(), end, value, std::chars_format::fixed)
                                 : std::to_chars(digits.data(), end, value);
    csv.append(digits.data(), written.ptr);
}

std::string nameOr(const std::string& name, const std::string& fallback) {
    return csvText(name.empty() ? fallback : name);
}

std::string seriesName(const pyplot::Axes& axes, std::size_t index) {
    return nameOr(labelOf(axes.marks[index]), "series " + std::to_string(index + 1));
}

bool isLinesOverOneX(const pyplot::Axes& axes) {
    return !axes.marks.empty() && std::all_of(axes.marks.begin(), axes.marks.end(), [&](const pyplot::Mark& mark) {
        const auto* line = std::get_if<pyplot::Line>(&mark);
        return line && line->x == std::get<pyplot::Line>(axes.marks.front()).x;
    });
}

std::string linesAsColumns(const pyplot::Axes& axes) {
    const auto& first = std::get<pyplot::Line>(axes.marks.front());
    std::string csv = nameOr(axes.x.label, "x");
    for (std::size_t i = 0; i < axes.marks.size(); ++i) {
        csv += ',' + (axes.marks.size() == 1 && first.label.empty() ? nameOr(axes.y.label, "y") : seriesName(axes, i));
    }
    for (std::size_t row = 0; row < first.x.size(); ++row) {
        csv += '\n';
        appendCsvNumber(csv, first.x[row]);
        for (const pyplot::Mark& mark : axes.marks) {
            csv += ',';
            appendCsvNumber(csv, std::get<pyplot::Line>(mark).y[row]);
        }
    }
    return csv + '\n';
}

class PointRows {
public:
    explicit PointRows(const pyplot::Figure& figure) : figure_(figure) {
        for (const pyplot::Axes& axes : figure.axes) {
            for (const pyplot::Mark& mark : axes.marks) {
                noteColumnsOf(mark);
            }
        }
    }

    std::string write() {
        writeHeader();
        for (std::size_t plot = 0; plot < figure_.axes.size(); ++plot) {
            const pyplot::Axes& axes = figure_.axes[plot];
            const std::string plotName = nameOr(axes.title, "plot " + std::to_string(plot + 1)) + ',';
            for (std::size_t i = 0; i < axes.marks.size(); ++i) {
                rowStart_ = (figure_.axes.size() > 1 ? plotName : "") + seriesName(axes, i);
                std::visit(*this, axes.marks[i]);
            }
        }
        return std::move(csv_);
    }

    template <class Points>
    void operator()(const Points& points) {
        for (std::size_t i = 0; i < points.x.size(); ++i) {
            writeRow({points.x[i], points.y[i]});
        }
    }
    void operator()(const pyplot::Bars& bars) {
        for (std::size_t i = 0; i < bars.centers.size(); ++i) {
            writeRow({bars.horizontal ? bars.heights[i] : bars.centers[i],
                      bars.horizontal ? bars.centers[i] : bars.heights[i], bars.widths[i], bars.bases[i]});
        }
    }
    void operator()(const pyplot::Image& image) {
        std::size_t i = 0;
        for (int row = 0; row < image.rows; ++row) {
            for (int column = 0; column < image.columns; ++column, ++i) {
                const pyplot::Color color = image.pixels[i];
                writeRow(image.values.empty() ? Row{column, row, {}, {}, {}, color.red, color.green, color.blue}
                                              : Row{image.xOf(column), image.yOf(row), {}, {}, image.values[i]});
            }
        }
    }
    void operator()(const pyplot::Rule& rule) {
        writeRow(rule.horizontal ? Row{std::nullopt, rule.position} : Row{rule.position});
    }
    void operator()(const pyplot::Note&) {}

private:
    enum Column { X, Y, BarWidth, BarBase, Value, Red, Green, Blue, ColumnCount };
    using Row = std::array<std::optional<double>, ColumnCount>;

    void noteColumnsOf(const pyplot::Mark& mark) {
        if (const auto* bars = std::get_if<pyplot::Bars>(&mark)) {
            used_[BarWidth] = true;
            used_[BarBase] |=
                std::any_of(bars->bases.begin(), bars->bases.end(), [](double base) { return base != 0; });
        } else if (const auto* image = std::get_if<pyplot::Image>(&mark); image && image->values.empty()) {
            used_[Red] = used_[Green] = used_[Blue] = true;
        } else if (image) {
            used_[Value] = true;
        }
    }

    void writeHeader() {
        std::array<std::string, ColumnCount> names{"x", "y", "bar width", "bar base", "value", "red", "green", "blue"};
        if (figure_.axes.size() == 1) {
            names[X] = nameOr(figure_.axes[0].x.label, "x");
            names[Y] = nameOr(figure_.axes[0].y.label, "y");
        }
        csv_ = figure_.axes.size() > 1 ? "plot,series" : "series";
        for (std::size_t column = 0; column < ColumnCount; ++column) {
            csv_ += used_[column] ? ',' + names[column] : "";
        }
        csv_ += '\n';
    }

    void writeRow(const Row& row) {
        csv_ += rowStart_;
        for (std::size_t column = 0; column < ColumnCount; ++column) {
            csv_.append(used_[column] ? 1 : 0, ',');
            if (used_[column] && row[column]) {
                appendCsvNumber(csv_, *row[column]);
            }
        }
        csv_ += '\n';
    }

    const pyplot::Figure& figure_;
    std::array<bool, ColumnCount> used_{true, true};
    std::string rowStart_;
    std::string csv_;
};

} // namespace

std::string pointsAsCsv(const pyplot::Figure& figure) {
    if (figure.axes.size() == 1 && isLinesOverOneX(figure.axes[0])) {
        return linesAsColumns(figure.axes[0]);
    }
    return PointRows(figure).write();
}

} // namespace td::plots
