#include "engine/views/inspect/PrintedStart.h"

#include "engine/base/TextPieces.h"
#include "engine/script/binding/Native.h"
#include "engine/session/Workspace.h"
#include "engine/session/cells/CellDebugger.h"

#include <algorithm>

namespace td::inspect {
namespace {

bool isPlainContainer(const script::Value& value) {
    const script::Type* type = &value.type();
    return type == &script::List::scriptType || type == &script::Tuple::scriptType || type == &script::Dict::scriptType;
}

class StartPrinter {
public:
    explicit StartPrinter(std::size_t mostBytes) : mostBytes_(mostBytes) {}

    void print(const script::Value& value) {
        constexpr std::size_t deepest = 100;
        if (!isPlainContainer(value) || open_.size() == deepest) {
            text += script::repr(value);
            return;
        }
        const std::string_view brackets = value.as<script::Dict>() ? "{}" : value.as<script::List>() ? "[]" : "()";
        text += brackets[0];
        if (std::ranges::count(open_, value.object()) > 0) {
            text += "...";
        } else {
            open_.push_back(value.object());
            printItems(value);
            open_.pop_back();
        }
        text += brackets[1];
    }

    std::string text;

private:
    void printItems(const script::Value& container) {
        std::size_t count = 0;
        const Ref<script::Iterator> items = script::iterate(container);
        for (script::Value item; text.size() <= mostBytes_ && !(item = items->next()).isAbsent();) {
            text += count++ > 0 ? ", " : "";
            print(item);
            if (container.as<script::Dict>()) {
                text += ": ";
                print(script::getItem(container, item));
            }
        }
        text += count == 1 && container.as<script::Tuple>() ? "," : "";
    }

    std::size_t mostBytes_;
    std::vector<const script::Object*> open_;
};

} // namespace

Printout startOfPrinted(const Workspace& workspace, const std::string& name, std::size_t mostBytes) {
    StartPrinter printer(mostBytes);
    workspace.tryOut("", [&](script::Interpreter& interpreter) {
        CellDebugger::bindShownLocals(interpreter);
        if (const script::Value value = interpreter.run(name, "<view>"); isPlainContainer(value)) {
            printer.print(value);
        } else {
            printer.text = script::str(value);
        }
    });
    return {shortened(printer.text, mostBytes), printer.text.size() > mostBytes};
}

} // namespace td::inspect
