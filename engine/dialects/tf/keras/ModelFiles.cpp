#include "engine/dialects/common/Surroundings.h"
#include "engine/dialects/numpy/Array.h"
#include "engine/dialects/tf/keras/Keras.h"
#include "engine/io/Files.h"
#include "engine/io/Zip.h"
#include "engine/io/hdf5/Hdf5.h"

// To the library, a group of an HDF5 file is a dict of groups and arrays, with a dict of its attributes under "@".
namespace td::tf {
namespace {

constexpr const char* kerasConfigEntry = "config.json";
constexpr const char* kerasWeightsEntry = "model.weights.h5";

Value dictOfGroup(const io::hdf5::Item& item) {
    if (item.array) {
        return numpy::makeArray(item.array);
    }
    const auto group = makeRef<script::Dict>(), attributes = makeRef<script::Dict>();
    for (const io::hdf5::Item& member : item.members) {
        group->set(member.name, dictOfGroup(member));
    }
    for (const auto& [name, texts, isList] : item.attributes) {
        attributes->set(name, isList ? makeList(Values(texts.begin(), texts.end())) : Value(texts.at(0)));
    }
    group->set("@", attributes);
    return group;
}

io::hdf5::Item groupOfDict(std::string name, const Value& value, int depth) {
    io::hdf5::Item item{std::move(name)};
    const auto* group = value.as<script::Dict>();
    if (!group) {
        item.array = numpy::toArray(value);
        return item;
    }
    script::RecipeParts::require(depth < io::hdf5::deepestGroup);
    for (const auto& [key, member] : group->items()) {
        if (script::str(key) != "@" || !member.as<script::Dict>()) {
            item.members.push_back(groupOfDict(script::str(key), member, depth + 1));
            continue;
        }
        for (const auto& [label, words] : member.as<script::Dict>()->items()) {
            io::hdf5::Attribute attribute{script::str(label), {}, sequenceItems(words) != nullptr};
            for (const Value& word : attribute.isList ? *sequenceItems(words) : Values{words}) {
                attribute.texts.push_back(script::str(word));
            }
            item.attributes.push_back(std::move(attribute));
        }
    }
    return item;
}

// The text of an archive's config, or None for a plain HDF5 file, and the root group, with any assets by their paths.
Value readKerasFile(Call& c) {
    const FilePath path = dialects::surroundings().fileToRead(c.path("path"));
    if (!io::isZip(io::readFileStart(path, 4))) {
        return makeTuple({Value(), dictOfGroup(io::hdf5::parse(io::readFile(path), path))});
    }
    const io::ZipReader archive(path);
    if (!archive.has(kerasConfigEntry) || !archive.has(kerasWeightsEntry)) {
        throw io::damagedFile(path, Text("it is a zip archive, but lacks the {} or the {} of a Keras model.",
                                         kerasConfigEntry, kerasWeightsEntry));
    }
    archive.requireRoomForAll();
    const Value root = dictOfGroup(io::hdf5::parse(archive.read(kerasWeightsEntry), path));
    for (const std::string& name : archive.names()) {
        if (name.starts_with("assets/")) {
            script::setItem(root, name, script::makeBytes(archive.read(name)));
        }
    }
    return makeTuple({script::makeBytes(archive.read(kerasConfigEntry)), root});
}

Value writeKerasFile(Call& c) {
    std::string weights = io::hdf5::bytesOfFile(groupOfDict("", c["group"], 0));
    const std::optional<FilePath> path = dialects::surroundings().fileToWrite(c.path("path"));
    if (path && c.has("config")) {
        io::ZipWriter archive(*path);
        archive.add("metadata.json", c.text("metadata"));
        archive.add(kerasConfigEntry, c.text("config"));
        archive.add(kerasWeightsEntry, std::move(weights));
        archive.commit();
    } else if (path) {
        io::writeFileAtomically(*path, weights);
    }
    return {};
}

} // namespace

void addKerasFiles(ModuleBuilder& module) {
    module.function("read_file", "path", readKerasFile);
    module.function("write_file", "path, group, config=None, metadata=None", writeKerasFile);
}

} // namespace td::tf
