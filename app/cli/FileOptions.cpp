#include "app/cli/FileCommands.h"
#include "engine/io/table/Decoding.h"

#include <CLI/CLI.hpp>

namespace td::cli {
namespace {

// An option that takes one of some words, or the sign that the word names.
void addSignOption(CLI::App& command, const char* name, std::optional<char>& sign,
                   const std::vector<std::pair<std::string, char>>& words, const char* help) {
    std::string choices;
    for (const auto& [word, named] : words) {
        choices += (choices.empty() ? "" : "|") + word;
    }
    const auto take = [&sign, name, words, choices](const std::string& given) {
        for (const auto& [word, named] : words) {
            sign = given == word || given == std::string(1, named) ? named : sign;
        }
        if (!sign) {
            throw CLI::ValidationError(name, "should be one of " + choices);
        }
    };
    command.add_option_function<std::string>(name, take, help)->type_name(choices);
}

void addColumnOption(CLI::App& command, const char* name, io::TableOptions& table, io::ColumnUse use,
                     const char* help) {
    const auto take = [&table, use](const std::vector<int>& numbers) {
        for (const int number : numbers) {
            table.uses[number - 1] = use;
        }
    };
    command.add_option_function<std::vector<int>>(name, take, help)
        ->type_name("N")
        ->allow_extra_args(false)
        ->check(CLI::Range(1, std::numeric_limits<int>::max()).description(""));
}

void addReadingOptions(CLI::App& command, FileOptions& options) {
    io::TableOptions& table = options.table;
    command.add_option("--only", options.only, "Take this tensor alone; may be repeated")
        ->type_name("NAME")
        ->allow_extra_args(false);
    command.option_defaults()->group("For a table, in place of what is detected");
    addSignOption(command, "--separator", table.separator,
                  {{"comma", ','}, {"semicolon", ';'}, {"tab", '\t'}, {"bar", '|'}, {"blanks", io::blankSeparator}},
                  "Between cells");
    addSignOption(command, "--decimal", table.decimalMark, {{"point", '.'}, {"comma", ','}}, "The decimal mark");
    const auto takeEncoding = [&table](const std::string& name) {
        if (table.encoding = io::findEncoding(name); !table.encoding) {
            throw CLI::ValidationError("--encoding",
                                       "'" + name + "' is no encoding that this system knows; iconv --list names them");
        }
    };
    command
        .add_option_function<std::string>("--encoding", takeEncoding,
                                          "Any that iconv knows, such as gb18030, big5 or shift_jis")
        ->type_name("NAME");
    command
        .add_option_function<int>(
            "--skip-lines", [&table](int lines) { table.skippedLines = lines; }, "The lines above the table")
        ->type_name("N")
        ->check(CLI::Range(0, std::numeric_limits<int>::max()).description(""));
    command.add_flag_callback("--header", [&table] { table.hasHeader = true; }, "Its first line names the columns");
    command.add_flag_callback("--no-header", [&table] { table.hasHeader = false; }, "Its first line is a row");
    command.add_option("--missing", table.missingWord, "What else stands for a missing value, such as -999")
        ->type_name("WORD");
    const std::map<std::string, io::DateOrder> dateOrders = {{"day-first", io::DateOrder::DayFirst},
                                                             {"month-first", io::DateOrder::MonthFirst},
                                                             {"year-first", io::DateOrder::YearFirst}};
    command
        .add_option_function<std::string>(
            "--dates", [&table, dateOrders](const std::string& order) { table.dateOrder = dateOrders.at(order); },
            "The order in a date such as 01/02/03")
        ->type_name("day-first|month-first|year-first")
        ->check(CLI::IsMember(dateOrders).description(""));
    command.add_option("--sheet", table.sheet, "A workbook's sheet, by its name or its number from 1")
        ->type_name("NAME");
    command
        .add_option("--codes-from", options.codesFrom,
                    "Give text the codes that it has in this table or workspace; may be repeated")
        ->type_name("FILE")
        ->allow_extra_args(false);
    addColumnOption(command, "--text-column", table, io::ColumnUse::Codes,
                    "Column N, from 1, holds text; may be repeated");
    addColumnOption(command, "--leave-out", table, io::ColumnUse::LeftOut, "Drop column N, from 1; may be repeated");
}

} // namespace

void addFileCommands(CLI::App& app) {
    const auto options = std::make_shared<FileOptions>();
    CLI::App& convert = *app.add_subcommand("convert", "Write a file's tensors in another format, or C# as Python");
    convert.add_option("IN", options->input, "A file that is recognised by its content")->required()->type_name("");
    convert.add_option("OUT", options->output, "A name that ends in .npy, .npz, .safetensors, .csv, .tsv, .tdw or .py")
        ->required()
        ->type_name("");
    convert.add_flag("--write-header", options->writesHeader, "Start a .csv or .tsv file with the columns' names");
    convert.add_flag("--force", options->replacesWorkspace, "Replace OUT even if it is a workspace");
    addReadingOptions(convert, *options);
    convert.callback([options] { convertFile(*options); });

    CLI::App& show = *app.add_subcommand("show", "Print the tensors in a file");
    show.add_option("FILE", options->input, "A file that is recognised by its content")->required()->type_name("");
    addReadingOptions(show, *options);
    show.callback([options] { showFile(*options); });
}

} // namespace td::cli
