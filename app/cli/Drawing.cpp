#include "app/cli/Drawing.h"

#include "app/cli/drawing/Module.h"
#include "engine/base/Error.h"
#include "engine/base/Platform.h"

namespace td::cli {

pyplot::FigureEncoder layOutWithModule(const std::shared_ptr<const pyplot::Figure>& figure,
                                       const pyplot::FigureFile& file) {
    static const auto layOut = [] {
        const char* failure = "";
        void* function = platform::findInModule("drawing", layOutFigureSymbol, failure);
        if (!function) {
            throw Error("ImportError", Text("figures cannot be drawn: {}", failure))
                .withHint("Drawing needs a copy of TensorDesk that has the window.");
        }
        platform::useCarriedFonts();
        return reinterpret_cast<LayOutFigure>(function);
    }();
    pyplot::FigureEncoder encoder;
    layOut(figure, file, encoder);
    return encoder;
}

} // namespace td::cli
