#include "engine/base/TextPieces.h"
#include "engine/csharp/writing/Writer.h"

// TensorFlowSharp has only graphs, and each operation is a method of one.
namespace td::csharp::writing {

Phrase Writer::callTensorFlow(const std::string& dotted, const Arguments& arguments) {
    const std::string name = "tf" + dotted.substr(dotted.find('.'));
    const Phrase* first = argumentOf(arguments, name.ends_with("Session") ? "graph" : "", 0);
    if (name == "tf.Graph" && arguments.empty()) {
        return {"new TFGraph()", {"TFGraph"}};
    }
    if (name == "tf.compat.v1.Session" && arguments.size() == 1 && first && first->type.name == "TFGraph") {
        return {"new TFSession(" + first->code + ")", {"TFSession"}};
    }
    const auto output = [&](const std::string& method, const std::vector<std::string>& inputs,
                            const std::string& dtype) {
        return Phrase{listed(graph_ + "." + method + "(", inputs, ")", false), {"TFOutput", {}, {}, dtype}};
    };
    if (name == "tf.compat.v1.placeholder" && first && first->type.name == "TFDataType") {
        const Phrase* shape = argumentOf(arguments, "shape", 1);
        if (arguments.size() == 1) {
            return output("Placeholder", {first->code}, first->type.dtype);
        }
        if (arguments.size() == 2 && shape && shape->isDisplay) {
            std::vector<std::string> sizes;
            for (const Phrase& size : shape->items) {
                sizes.push_back(size.type.name == "null" ? "-1" : as(size, {"long"}));
            }
            return output("Placeholder",
                          {first->code, sizes.empty() ? "TFShape.Scalar" : listed("new TFShape(", sizes, ")", false)},
                          first->type.dtype);
        }
    }
    const Phrase* dtype = argumentOf(arguments, "dtype");
    if (name == "tf.constant" && first && first->number && !first->imaginary && arguments.size() == (dtype ? 2U : 1U)) {
        const std::string own = dtype ? dtype->type.dtype : first->type.isWhole() ? "int32" : "float32";
        return output("Const", {as(own == "int32" ? *first : realNumber(*first->number), {cellTypeOf(own)})}, own);
    }
    const std::string method = graph_.empty() ? "" : graphOperationFor(name);
    std::vector<std::string> inputs;
    for (const Argument& argument : arguments) {
        if (argument.keyword == "axis" && argument.value.type.name == "int") {
            inputs.push_back(output("Const", {argument.value.code}, "").code);
        } else if (argument.keyword.empty() && argument.value.type.name == "TFOutput") {
            inputs.push_back(argument.value.code);
        }
    }
    if (method.empty() || !first || inputs.size() != arguments.size()) {
        refuse(Text::verbatim(name + "(…)"));
    }
    return output(method, inputs, first->type.dtype);
}

Phrase Writer::runSession(const Phrase& session, const script::CallExpression& node) {
    const auto* feeds = node.arguments.size() == 2 ? nodeAs<script::DictDisplay>(node.arguments[1]) : nullptr;
    if (node.arguments.empty() || node.hasStars || (node.arguments.size() > 1 && !feeds)) {
        refuseCode(node);
    }
    std::string chain;
    for (const script::DictDisplay::Entry& entry : feeds ? feeds->entries : std::vector<script::DictDisplay::Entry>()) {
        entry.key ? void() : refuseCode(node);
        const Phrase placeholder = value(*entry.key);
        const Phrase given = phrase(*entry.value);
        const std::string cell = cellTypeOf(placeholder.type.dtype);
        if (placeholder.type.name != "TFOutput" || cell.empty() || (!given.isDisplay && !given.number)) {
            refuseCode(node);
        }
        const std::string values =
            given.isDisplay ? arrayOf(given, cell) : as(cell == "int" ? given : realNumber(*given.number), {cell});
        chain += "\n.AddInput(" + placeholder.code + ", " + values + ")";
    }
    chain += "\n.Run(" + as(value(*node.arguments[0]), {"TFOutput"}) + ")";
    return session.then(".GetRunner()" + indentedFurther(chain), {"TFTensor"});
}

} // namespace td::csharp::writing
