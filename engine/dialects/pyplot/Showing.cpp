#include "engine/base/Memory.h"
#include "engine/dialects/common/Surroundings.h"
#include "engine/dialects/pyplot/Commands.h"
#include "engine/dialects/pyplot/FigureFile.h"
#include "engine/io/Files.h"

#include <algorithm>
#include <cmath>

// How figures leave the script: on the screen, as frames of an animation, and in files.
namespace td::pyplot {
namespace {

FigureFile::Format figureFormatNamed(std::string name) {
    std::ranges::transform(name, name.begin(), [](unsigned char letter) { return std::tolower(letter); });
    constexpr std::string_view names[] = {"png", "svg", "pdf", "jpeg"};
    const auto* found = std::ranges::find(names, name == "jpg" ? "jpeg" : name);
    if (found == std::end(names)) {
        throw Error("ValueError", Text("a figure cannot be saved as '{}'.", name))
            .withHint("Choose png, svg, pdf or jpg.");
    }
    return static_cast<FigureFile::Format>(found - names);
}

void requireSavable(const Figure& figure, const FigureFile& file) {
    constexpr double mostInches = 100;
    constexpr double mostPixels = 30'000;
    const bool hasPixels = file.format == FigureFile::Format::Png || file.format == FigureFile::Format::Jpeg;
    const auto [shorter, longer] = std::minmax(figure.width, figure.height);
    if (longer > mostInches || shorter < 0.1 ||
        (hasPixels && !(longer * file.dotsPerInch <= mostPixels && shorter * file.dotsPerInch >= 1))) {
        throw Error("ValueError", Text("a figure of {} x {} inches at {} dpi cannot be saved.", figure.width,
                                       figure.height, file.dotsPerInch))
            .withHint(Text("Each side must be 0.1 to {} inches, and 1 to {} pixels.", mostInches, mostPixels));
    }
    if (hasPixels) {
        memory::require(std::llround(shorter * longer * file.dotsPerInch * file.dotsPerInch), 2 * sizeof(Color));
    }
}

Value displayObjects(Call& c) {
    if (c.boolean("clear")) {
        dialects::surroundings().clearOutput(true);
    }
    for (const Value& object : c.rest()) {
        if (auto* figure = object.as<FigureValue>()) {
            OpenFigures::ofSession().show(*figure);
        } else {
            c.interpreter().write(script::Stream::Output, script::repr(object) + '\n');
        }
    }
    return {};
}

Value clearShownOutput(Call& c) {
    dialects::surroundings().clearOutput(c.boolean("wait"));
    return {};
}

void definePictureFormats(script::ModuleBuilder& module) {
    module.function(
        "set_matplotlib_formats", "*formats, **options", [](Call&) { return Value(); },
        "Accepted; the window chooses the look.");
}

void defineDisplay(script::ModuleBuilder& module) {
    module.function("display", "*objs, clear=False", displayObjects, "Shows a figure, or prints any other value.");
    module.function("clear_output", "wait=False", clearShownOutput,
                    "Clears what the cell has shown; with wait, only when more comes.");
    definePictureFormats(module);
    module.lacks("Audio display_html HTML IFrame Image Javascript JSON Latex Markdown Math SVG update_display Video "
                 "YouTubeVideo");
}

} // namespace

Value saveFigure(Call& c, FigureValue& source) {
    const bool isStream =
        !c["fname"].as<script::Str>() && !script::findAttribute(c["fname"], script::Name("write")).isAbsent();
    std::string path = isStream ? "" : c.path("fname");
    std::string format = FilePath(path).extension().string().erase(0, 1);
    if (format.empty() && !c.has("format")) {
        path += path.ends_with('.') ? "png" : ".png";
        format = "png";
    }
    FigureFile file{figureFormatNamed(c.has("format") ? c.text("format") : format)};
    Figure figure = source.snapshot();
    file.dotsPerInch = c.has("dpi") && !script::equal(c["dpi"], "figure") ? c.real("dpi") : figure.dotsPerInch;
    file.background =
        c.has("facecolor") && !script::equal(c["facecolor"], "auto") ? readColor(c["facecolor"]) : file.background;
    file.background.alpha = c.boolean("transparent") ? 0 : file.background.alpha;
    requireSavable(figure, file);
    if (figure.axes.empty()) {
        dialects::surroundings().notice(
            Text("The saved figure is empty. show() and the end of a cell or console entry close "
                 "a figure, so call savefig() before them, or call fig.savefig()."));
    }
    if (isStream) {
        script::callMethod(c["fname"], "write",
                           {script::makeBytes(dialects::surroundings().drawFigure(std::move(figure), file))});
    } else if (const auto target = dialects::surroundings().fileToWrite(path)) {
        io::writeFileAtomically(*target, dialects::surroundings().drawFigure(std::move(figure), file));
    }
    return {};
}

Value showFigures(Call& c) {
    OpenFigures::ofSession().showAll(!(c.declares("block") && c.has("block") && !c.boolean("block")));
    return {};
}

Value showFrame(Call& c) {
    OpenFigures::ofSession().showAll(false);
    if (c.declares("interval") && c.real("interval") > 0 && dialects::surroundings().isWatched()) {
        script::callMethod(c.interpreter().importModule("time"), "sleep", {c.real("interval")});
    }
    return {};
}

void installDisplay(script::Interpreter& interpreter) {
    interpreter.addModule("IPython", [](script::ModuleBuilder& module) {
        module.submodule("display", defineDisplay);
        module.lacks("core embed get_ipython");
    });
    interpreter.addModule("matplotlib_inline", [](script::ModuleBuilder& module) {
        module.submodule("backend_inline", definePictureFormats);
    });
}

} // namespace td::pyplot
