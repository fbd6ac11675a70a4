#include "engine/base/TextPieces.h"
#include "engine/notebook/Base64.h"
#include "engine/notebook/Formats.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <set>

// nbformat 4.
namespace td::notebook {
namespace {

using Json = nlohmann::json;

constexpr int deepestJson = 200; // the library copies and writes by recursion
constexpr int firstMinorWithIds = 5;
constexpr const char* cellTypes[] = {"code", "markdown", "raw"}; // in the order of Cell::Kind

std::string dumped(const Json& json, int indent = -1) {
    return json.dump(indent, ' ', false, Json::error_handler_t::replace);
}

Json storedOr(const std::string& stored, Json otherwise) {
    Json json = Json::parse(stored, nullptr, false);
    return json.is_object() ? std::move(json) : std::move(otherwise);
}

bool isTooDeep(std::string_view text) {
    int depth = 0;
    bool isInString = false;
    for (std::size_t at = 0; at < text.size() && depth <= deepestJson; ++at) {
        const char sign = text[at];
        at += isInString && sign == '\\' ? 1 : 0;
        isInString = isInString != (sign == '"');
        depth += isInString ? 0 : sign == '[' || sign == '{' ? 1 : sign == ']' || sign == '}' ? -1 : 0;
    }
    return depth > deepestJson;
}

// Text is a string or a list of its lines.
std::string textIn(const Json& json, std::string_view joint = "") {
    return json.is_array() ? joined(json.get<std::vector<std::string>>(), joint) : json.get<std::string>();
}

Json linesOf(std::string_view text) {
    Json lines = Json::array();
    while (!text.empty()) {
        const std::size_t size = std::min(text.find('\n'), text.size() - 1) + 1;
        lines.push_back(text.substr(0, size));
        text.remove_prefix(size);
    }
    return lines;
}

bool isBinaryType(std::string_view type) {
    return (type.starts_with("image/") && type != "image/svg+xml") || type == "application/pdf";
}

Bundle bundleIn(const Json& data) {
    Bundle bundle;
    for (const auto& [type, content] : data.get_ref<const Json::object_t&>()) {
        bundle[type] = type.ends_with("json") ? dumped(content)
                       : isBinaryType(type)   ? fromBase64(textIn(content))
                                              : textIn(content);
    }
    return bundle;
}

Json jsonOf(const Bundle& bundle) {
    Json data = Json::object();
    for (const auto& [type, content] : bundle) {
        data[type] = type.ends_with("json") ? storedOr(content, Json::object())
                     : isBinaryType(type)   ? Json(toBase64(content))
                                            : linesOf(content);
    }
    return data;
}

Output outputIn(const Json& json) {
    const std::string type = json.at("output_type");
    Output output{type == "execute_result" ? Output::Kind::Value : Output::Kind::Display};
    std::string plain;
    if (type == "stream") {
        output.kind = json.value("name", "") == "stderr" ? Output::Kind::Notice : Output::Kind::Printed;
        plain = textIn(json.at("text"));
    } else if (type == "error") {
        output = {Output::Kind::Error, {}, json.value("ename", ""), json.value("evalue", "")};
        plain = textIn(json.value("traceback", Json::array()), "\n");
    } else if (json.contains("data")) {
        output.content = bundleIn(json["data"]);
        plain = std::exchange(output.content["text/plain"], {});
    }
    appendAsTerminal(output.content["text/plain"], plain);
    return output;
}

Json jsonOf(const Output& output, const Json& runNumber) {
    if (Json stored = storedOr(output.stored, {}); stored.is_object()) {
        if (const Output before = outputIn(stored); before.kind == output.kind && before.content == output.content) {
            return stored;
        }
    }
    const auto plain = output.content.find("text/plain");
    const std::string_view text = plain == output.content.end() ? std::string_view() : plain->second;
    Json json{{"output_type", "display_data"}, {"data", jsonOf(output.content)}, {"metadata", Json::object()}};
    if (output.kind == Output::Kind::Value) {
        json.update({{"output_type", "execute_result"}, {"execution_count", runNumber}});
    } else if (output.kind == Output::Kind::Error) {
        json = {{"output_type", "error"},
                {"ename", output.errorClass},
                {"evalue", output.errorMessage},
                {"traceback", splitAt(text, "\n")}};
    } else if (output.kind != Output::Kind::Display) {
        json = {{"output_type", "stream"},
                {"name", output.kind == Output::Kind::Notice ? "stderr" : "stdout"},
                {"text", linesOf(text)}};
    }
    return json;
}

decltype(Cell::attachments) attachmentsIn(const Json& cell) {
    decltype(Cell::attachments) attachments;
    if (const auto found = cell.find("attachments"); found != cell.end() && !found->is_null()) {
        for (const auto& [name, data] : found->get_ref<const Json::object_t&>()) {
            attachments[name] = bundleIn(data);
        }
    }
    return attachments;
}

// A kind of cell from a later minor version is shown as raw text, and keeps its type.
Cell::Kind kindIn(const Json& cell) {
    const std::string type = cell.at("cell_type");
    return type == "code" ? Cell::Kind::Code : type == "markdown" ? Cell::Kind::Text : Cell::Kind::Raw;
}

Cell cellIn(Json& json) {
    Cell cell{kindIn(json), textIn(json.value("source", Json("")))};
    cell.attachments = attachmentsIn(json);
    if (cell.kind == Cell::Kind::Code) {
        if (const Json number = json.value("execution_count", Json()); number.is_number_integer()) {
            cell.runNumber = number.get<std::int64_t>();
        }
        Json& outputs = json["outputs"];
        outputs = outputs.is_null() ? Json::array() : std::move(outputs);
        for (const Json& output : outputs.get_ref<const Json::array_t&>()) {
            cell.outputs.emplace_back(outputIn(output)).stored = dumped(output);
        }
        json.erase("outputs");
    }
    cell.stored = dumped(json);
    return cell;
}

Json jsonOf(const Cell& cell) {
    const char* type = cellTypes[static_cast<int>(cell.kind)];
    Json json = storedOr(cell.stored, {{"cell_type", type}});
    if (kindIn(json) != cell.kind) {
        json["cell_type"] = type;
        json.erase("execution_count");
    }
    json.emplace("metadata", Json::object());
    if (!json.contains("source") || textIn(json["source"]) != cell.source) {
        json["source"] = linesOf(cell.source);
    }
    if (cell.kind == Cell::Kind::Code) {
        json.erase("attachments");
        json["execution_count"] = cell.runNumber ? Json(*cell.runNumber) : Json();
        Json outputs = Json::array();
        for (const Output& output : cell.outputs) {
            outputs.push_back(jsonOf(output, json["execution_count"]));
        }
        json["outputs"] = std::move(outputs);
    } else if (attachmentsIn(json) != cell.attachments) {
        json["attachments"] = Json::object();
        for (const auto& [name, bundle] : cell.attachments) {
            json["attachments"][name] = jsonOf(bundle);
        }
    }
    return json;
}

// A copied cell has its original's id, and one from another notebook may have an id where none is allowed.
void settleIds(Json& cells, bool needsIds) {
    std::set<Json> taken, seen;
    for (const Json& cell : cells) {
        taken.insert(cell.value("id", Json()));
    }
    std::size_t number = 0;
    for (Json& cell : cells) {
        if (!needsIds) {
            cell.erase("id");
        } else if (!cell["id"].is_string() || !seen.insert(cell["id"]).second) {
            while (taken.contains(cell["id"] = fmt::format("cell-{}", ++number))) {
            }
        }
    }
}

} // namespace

std::vector<Cell> cellsOfJupyter(std::string_view text, const std::string& shownName) {
    const auto damaged = [&](const Text& cause) {
        return Error("ValueError", Text("{} cannot be opened as a notebook: {}", shownName, cause));
    };
    if (trimmed(text).empty() || trimmed(text).starts_with('<')) {
        throw damaged(trimmed(text).empty() ? Text("it is empty.") : Text("it is a web page."))
            .withHint("Download it again. On GitHub, use the button “Download raw file”.");
    }
    if (isTooDeep(text)) {
        throw damaged(Text("it is nested more than {} levels deep.", deepestJson));
    }
    Json root;
    try {
        root = Json::parse(text);
    } catch (const Json::parse_error& failure) {
        const auto line = std::ranges::count(text.substr(0, failure.byte - 1), '\n') + 1;
        throw damaged(failure.byte > text.size()                     ? Text("it ends too early.")
                      : text.find("\n<<<<<<< ") != std::string::npos ? Text("it holds a merge conflict from Git.")
                                                                     : Text("its JSON is damaged at line {}.", line));
    } catch (const Json::exception&) {
        throw damaged(Text("a number in it is too large."));
    }
    if (!root.is_object() || !root["nbformat"].is_number_integer()) {
        throw damaged(Text("it names no nbformat."));
    }
    if (root["nbformat"] != 4) {
        const bool isNewer = root["nbformat"] > 4;
        throw damaged(
            isNewer ? Text("it has the newer format {}, and TensorDesk reads format 4.", dumped(root["nbformat"]))
                    : Text("it has the older format {}, and TensorDesk reads format 4.", dumped(root["nbformat"])))
            .withHint(isNewer ? Text() : Text("Open it in Jupyter once, and save it."));
    }
    if (!root["cells"].is_array()) {
        throw damaged(Text("it has no list of cells."));
    }
    std::vector<Cell> cells;
    try {
        for (auto json = root["cells"].begin(); json != root["cells"].end() && cells.size() <= mostCells; ++json) {
            cells.push_back(cellIn(*json));
        }
    } catch (const Json::exception&) {
        throw damaged(Text("cell {} is damaged.", cells.size() + 1));
    }
    return cells;
}

bool isCSharpJupyter(std::string_view text) {
    const Json root = Json::parse(text, nullptr, false);
    const auto says = [&](const char* pointer) {
        const Json::json_pointer place(pointer);
        return root.contains(place) && (root[place] == "C#" || root[place] == "csharp" || root[place] == ".net-csharp");
    };
    return says("/metadata/kernelspec/language") || says("/metadata/kernelspec/name") ||
           says("/metadata/language_info/name");
}

std::string jupyterText(const Notebook& notebook) {
    const Json kernel = notebook.isCSharp
                            ? Json{{"display_name", ".NET (C#)"}, {"language", "C#"}, {"name", ".net-csharp"}}
                            : Json{{"display_name", "Python 3"}, {"language", "python"}, {"name", "python3"}};
    const Json fresh{{"metadata", {{"kernelspec", kernel}, {"language_info", {{"name", kernel["language"]}}}}},
                     {"nbformat", 4},
                     {"nbformat_minor", firstMinorWithIds}};
    Json root = notebook.format == Notebook::Format::Jupyter ? storedOr(notebook.stored, fresh) : fresh;
    root.emplace("metadata", Json::object());
    root.emplace("nbformat_minor", 0);
    Json cells = Json::array();
    for (const Cell& cell : notebook.cells) {
        cells.push_back(jsonOf(cell));
    }
    settleIds(cells, root["nbformat_minor"] >= firstMinorWithIds);
    root["cells"] = std::move(cells);
    return dumped(root, 1) + '\n';
}

} // namespace td::notebook
