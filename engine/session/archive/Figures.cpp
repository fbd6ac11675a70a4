#include "engine/ops/creation/Host.h"
#include "engine/session/archive/FigureFields.h"
#include "engine/session/archive/Kinds.h"
#include "engine/session/archive/Records.h"

#include <bit>
#include <numeric>

// The figures that the window shows, and those that a script holds. Each is JSON, with its long lists of numbers and
// colours as stretches of one tensor.
namespace td::archive {
namespace {

using pyplot::Color;
using script::Value;

// In the order of pyplot::Mark.
constexpr std::string_view markWords[] = {"line", "scatter", "bars", "image", "rule", "note", "area"};
static_assert(std::size(markWords) == std::variant_size_v<pyplot::Mark>);

void requireDrawable(bool holds) {
    if (!holds) {
        throw Irrecoverable(Text("its stored parts do not fit together."));
    }
}

class FigureWriter {
public:
    template <class Part>
    static Json pack(const Part& part, Packer& packer) {
        std::vector<double> numbers;
        Json row = {{"drawing", FigureWriter(numbers).write(part)}};
        row["numbers"] = packer.packNumbers(numbers, {std::ssize(numbers)});
        return row;
    }

    FigureWriter& operator()(const char* key, const auto& field) {
        fields_[key] = write(field);
        return *this;
    }
    static void require(bool /*holds*/) {}

private:
    explicit FigureWriter(std::vector<double>& numbers) : numbers_(numbers) {}

    static double numberOf(double number) { return number; }
    static double numberOf(Color color) { return std::bit_cast<std::uint32_t>(color); }

    static Json write(double number) { return packedNumber(number); }
    static Json write(Color color) { return std::bit_cast<std::uint32_t>(color); }
    static Json write(const std::string& text) { return text; }
    Json write(const pyplot::Mark& mark) {
        return {{markWords[mark.index()], std::visit([this](const auto& held) { return this->write(held); }, mark)}};
    }
    template <class T>
    Json write(const std::optional<T>& field) {
        return field ? write(*field) : Json();
    }
    template <class T>
    Json write(const std::vector<T>& items) {
        Json list = Json::array();
        if constexpr (std::is_same_v<T, double> || std::is_same_v<T, Color>) {
            list = {numbers_.size(), items.size()};
            std::ranges::transform(items, std::back_inserter(numbers_), [](T item) { return numberOf(item); });
        } else {
            std::ranges::transform(items, std::back_inserter(list),
                                   [this](const T& item) { return this->write(item); });
        }
        return list;
    }
    template <class T>
    Json write(const T& field) {
        if constexpr (std::is_class_v<T>) {
            FigureWriter inner(numbers_);
            fieldsOf(inner, const_cast<T&>(field));
            return std::move(inner.fields_);
        } else {
            return field;
        }
    }

    std::vector<double>& numbers_;
    Json fields_;
};

class FigureReader {
public:
    template <class Part>
    static Part unpack(const Json& row, Unpacker& unpacker) {
        const Tensor tensor = unpacker.unpackTensor(row.at("numbers"));
        require(tensor.isContiguous() && tensor.dtype() == DType::Float64);
        Numbers numbers{ops::toDoubles(tensor)};
        Part part;
        FigureReader(row, numbers)("drawing", part);
        return part;
    }

    FigureReader& operator()(const char* key, auto& field) {
        if (fields_.contains(key)) {
            read(fields_[key], field);
        }
        return *this;
    }
    static void require(bool holds) { requireDrawable(holds); }

private:
    struct Numbers {
        std::vector<double> all;
        std::int64_t unread = std::ssize(all); // so that one stretch cannot be copied without end
    };

    FigureReader(const Json& fields, Numbers& numbers) : fields_(fields), numbers_(numbers) {}

    static void take(double number, double& field) { field = number; }
    static void take(double number, Color& color) {
        require(number >= 0 && number <= UINT32_MAX);
        color = std::bit_cast<Color>(static_cast<std::uint32_t>(number));
    }

    static void read(const Json& packed, double& number) { number = unpackedNumber(packed); }
    static void read(const Json& packed, Color& color) { take(unpackedNumber(packed), color); }
    static void read(const Json& packed, bool& flag) { flag = packed.get<bool>(); }
    static void read(const Json& packed, std::string& text) { text = packed.get<std::string>(); }
    template <std::size_t index = 0>
    void read(const Json& packed, pyplot::Mark& mark) {
        if constexpr (index < std::size(markWords)) {
            packed.contains(markWords[index]) ? read(packed[markWords[index]], mark.emplace<index>())
                                              : read<index + 1>(packed, mark);
        } else {
            require(false);
        }
    }
    template <class T>
    void read(const Json& packed, std::optional<T>& field) {
        if (!packed.is_null()) {
            read(packed, field.emplace());
        }
    }
    template <class T>
    void read(const Json& packed, std::vector<T>& items) {
        if constexpr (std::is_same_v<T, double> || std::is_same_v<T, Color>) {
            items.resize(integerOf(packed.at(1), 0, numbers_.unread));
            numbers_.unread -= std::ssize(items);
            std::size_t next = integerOf(packed.at(0), 0, std::ssize(numbers_.all) - std::ssize(items));
            for (T& item : items) {
                take(numbers_.all[next++], item);
            }
        } else {
            for (const Json& item : packed.get_ref<const Json::array_t&>()) {
                read(item, items.emplace_back());
            }
        }
    }
    template <class T>
        requires(!std::is_same_v<T, pyplot::Mark>)
    void read(const Json& packed, T& field) {
        if constexpr (std::is_class_v<T>) {
            FigureReader inner(packed, numbers_);
            fieldsOf(inner, field);
        } else if constexpr (std::is_enum_v<T>) {
            field = static_cast<T>(indexOf(packed, countOfChoices(field)));
        } else {
            field = static_cast<T>(integerOf(packed, 0, INT32_MAX));
        }
    }

    const Json& fields_;
    Numbers& numbers_;
};

Json packAxesValue(const Value& value, Packer& packer) {
    const auto* axes = value.as<pyplot::AxesValue>();
    return axes ? Json{{"place", FigureWriter::pack(axes->place, packer)},
                       {"state", FigureWriter::pack(axes->state(), packer)}}
                : Json();
}

Value unpackAxesValue(const Json& row, Unpacker& unpacker) {
    const auto axes = makeRef<pyplot::AxesValue>(FigureReader::unpack<pyplot::GridPlace>(row.at("place"), unpacker));
    axes->edit() = FigureReader::unpack<pyplot::AxesValue::State>(row.at("state"), unpacker);
    for (std::size_t direction = 0; direction < 2; ++direction) {
        for (std::size_t place = 0; const std::string& word : axes->state().categories[direction]) {
            axes->edit().categoryPlaces[direction][word] = place++;
        }
    }
    return axes;
}

Json packFigureValue(const Value& value, Packer& packer) {
    const auto* figure = value.as<pyplot::FigureValue>();
    if (!figure) {
        return {};
    }
    const pyplot::FigureValue::State& state = figure->state();
    return {{"name", packer.pack(figure->name)},
            {"state", FigureWriter::pack(state, packer)},
            {"axes", packer.packAll(script::Values(state.axes.begin(), state.axes.end()))},
            {"current", packer.pack(state.current)}};
}

Value unpackFigureValue(const Json& row, Unpacker& unpacker) {
    const auto figure = makeRef<pyplot::FigureValue>(unpacker.unpack(row.at("name")));
    pyplot::FigureValue::State& state = figure->edit() =
        FigureReader::unpack<pyplot::FigureValue::State>(row.at("state"), unpacker);
    int rows = state.settings.rows;
    int columns = state.settings.columns;
    for (const Json& packed : listAt(row, "axes")) {
        const pyplot::GridPlace& place = state.axes.emplace_back(&unpacker.unpackAs<pyplot::AxesValue>(packed))->place;
        rows = std::lcm(rows, place.rows);
        columns = std::lcm(columns, place.columns);
        requireDrawable(std::max(rows, columns) <= finestFigureGrid);
    }
    state.current = unpacker.unpack(row.at("current")).as<pyplot::AxesValue>();
    figure->takeNewIdentity();
    pyplot::OpenFigures::ofSession().follow(*figure);
    return figure;
}

Json packArtist(const Value& value, Packer& packer) {
    const auto* artist = value.as<pyplot::Artist>();
    if (!artist) {
        return {};
    }
    const auto& marks = artist->axes->state().marks;
    const auto mark = std::ranges::find(marks, artist->kept, &pyplot::AxesValue::LabelledMark::kept);
    return {{"axes", packer.pack(artist->axes)},
            {"mark", mark - marks.begin()},
            {"scale", FigureWriter::pack(artist->scale, packer)}};
}

Value unpackArtist(const Json& row, Unpacker& unpacker) {
    auto& axes = unpacker.unpackAs<pyplot::AxesValue>(row.at("axes"));
    const auto& marks = axes.state().marks;
    const std::size_t mark = indexOf(row.at("mark"), marks.size() + 1);
    return makeRef<pyplot::Artist>(axes, mark < marks.size() ? marks[mark].kept : nullptr,
                                   FigureReader::unpack<std::optional<pyplot::ColorScale>>(row.at("scale"), unpacker));
}

} // namespace

std::span<const Kind> figureKinds() {
    static constexpr Kind kinds[] = {
        {"pyplot.Axes", packAxesValue, unpackAxesValue},
        {"pyplot.Figure", packFigureValue, unpackFigureValue},
        {"pyplot.Artist", packArtist, unpackArtist},
    };
    return kinds;
}

void packWindow(const WindowContents& window, Json& manifest, Packer& packer) {
    manifest["figures"] = manifest["console"] = Json::array();
    for (const auto& [number, figure] : window.figures) {
        manifest["figures"].emplace_back(FigureWriter::pack(*figure, packer))["number"] = number;
    }
    for (const auto& [role, text] : window.console) {
        manifest["console"].push_back({{"role", role}, {"text", text}});
    }
}

WindowContents unpackWindow(const Json& manifest, Unpacker& unpacker) {
    WindowContents window;
    for (const Json& row : listAt(manifest, "figures")) {
        try {
            window.figures.push_back(
                {static_cast<int>(integerOf(row.at("number"), 1, INT32_MAX / 2)),
                 std::make_shared<pyplot::Figure>(FigureReader::unpack<pyplot::Figure>(row, unpacker))});
        } catch (const Irrecoverable& loss) {
            unpacker.losses.push_back(loss.message);
        }
    }
    for (const Json& row : listAt(manifest, "console")) {
        window.console.push_back({textAt(row, "role"), textAt(row, "text")});
    }
    return window;
}

} // namespace td::archive
