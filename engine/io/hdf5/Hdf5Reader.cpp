#include "engine/io/Elements.h"
#include "engine/io/Refusals.h"
#include "engine/io/hdf5/Hdf5.h"

#include <map>
#include <optional>

namespace td::io::hdf5 {
namespace {

// Reads fields one after another, and never beyond its bytes.
class FieldCursor {
public:
    FieldCursor(std::string_view bytes, const FilePath& path) : rest(bytes), path_(&path) {}

    void require(bool holds) const {
        if (!holds) {
            throw brokenCopy(*path_, Text("its HDF5 structure is damaged or cut short."));
        }
    }
    FieldCursor take(std::uint64_t size) {
        require(size <= rest.size());
        const FieldCursor part(rest.substr(0, size), *path_);
        rest.remove_prefix(size);
        return part;
    }
    FieldCursor from(std::uint64_t offset) const {
        FieldCursor later = *this;
        later.take(offset);
        return later;
    }
    std::uint64_t number(std::uint64_t size) {
        std::uint64_t value = 0;
        const std::string_view bytes = take(size).rest;
        for (std::size_t index = bytes.size(); index-- > 0;) {
            value = value << 8U | static_cast<unsigned char>(bytes[index]);
        }
        return value;
    }
    std::string_view untilNull() const { return rest.substr(0, rest.find('\0')); }

    std::string_view rest;

private:
    const FilePath* path_;
};

class FileParser {
public:
    FileParser(std::string_view bytes, const FilePath& path)
        : file_(bytes, path), path_(path), budget_(4 * bytes.size()) {}

    Item root() {
        if (!file_.rest.starts_with(fileSignature)) {
            throw wrongFormat(file_.rest, "Keras", path_);
        }
        const std::uint64_t version = file_.from(8).number(1);
        requireUsual(version <= 1 && file_.from(13).number(2) == 0x0808);
        const FieldCursor addresses = file_.from(24 + 4 * version);
        file_.require(addresses.from(16).number(8) <= file_.rest.size());
        return itemAt("", addresses.from(40).number(8), 0);
    }

private:
    void requireUsual(bool holds) const {
        if (!holds) {
            throw damagedFile(path_, Text("it uses parts of HDF5 that Keras does not write, such as compression."))
                .withHint("Load it in Keras, and save it again from there.");
        }
    }

    // Parts that point at each other, or many at one, would take more time and memory than the file's size explains.
    void spend(std::uint64_t bytes) {
        file_.require(bytes <= budget_);
        budget_ -= bytes;
    }

    Item itemAt(std::string_view name, std::uint64_t address, int depth) {
        FieldCursor head = file_.from(address).take(16);
        file_.require(depth < deepestGroup);
        requireUsual(!head.rest.starts_with("OHDR"));
        file_.require(head.number(1) == 1);
        spend(16 + name.size());
        Item item{std::string(name)};
        std::map<Message, FieldCursor> parts;
        std::vector<FieldCursor> blocks{file_.from(address + 16).take(head.from(7).number(4))};
        for (std::size_t next = 0; next < blocks.size(); ++next) {
            FieldCursor block = blocks[next];
            spend(block.rest.size());
            while (block.rest.size() >= 8) {
                const std::uint64_t code = block.number(2), size = block.number(2);
                const auto kind = static_cast<Message>(code <= UINT8_MAX ? code : 0);
                block.take(4);
                FieldCursor data = block.take(size);
                if (kind == Message::Continuation) {
                    blocks.push_back(file_.from(data.from(0).number(8)).take(data.from(8).number(8)));
                } else if (kind == Message::Attribute) {
                    addAttribute(item, data);
                } else if (kind == Message::Link) {
                    addLink(item, data, depth);
                } else if (kind == Message::SymbolTable) {
                    const FieldCursor heap = file_.from(data.from(8).number(8));
                    addTree(item, data.number(8), file_.from(heap.from(24).number(8)), depth, depth);
                } else if (kind == Message::LinkInfo) {
                    requireUsual(data.from(1).number(1) == 0 && data.from(2).number(8) == noAddress);
                } else {
                    parts.emplace(kind, data);
                }
            }
        }
        if (parts.contains(Message::Layout)) {
            file_.require(parts.contains(Message::Dataspace) && parts.contains(Message::Datatype));
            item.array =
                arrayOf(shapeOf(parts.at(Message::Dataspace)), parts.at(Message::Datatype), parts.at(Message::Layout));
        }
        return item;
    }

    void addLink(Item& group, FieldCursor link, int depth) {
        const std::uint64_t flags = link.from(1).number(1);
        requireUsual((flags & 0x0CU) == 0);
        link.take((flags & 0x10U) != 0 ? 3 : 2);
        const std::string_view name = link.take(link.number(1U << (flags & 3U))).rest;
        group.members.push_back(itemAt(name, link.number(8), depth + 1));
    }

    // A node of a group's B-tree, or one of its leaves, which lists members.
    void addTree(Item& group, std::uint64_t address, const FieldCursor& names, int depth, int nesting) {
        const FieldCursor node = file_.from(address);
        const bool isLeaf = node.rest.starts_with("SNOD");
        file_.require(nesting < deepestGroup && (isLeaf || node.rest.starts_with("TREE")));
        const std::uint64_t count = node.from(6).number(2);
        spend(8 + 16 * count);
        for (std::uint64_t index = 0; index < count; ++index) {
            FieldCursor entry = node.from(isLeaf ? 8 + 40 * index : 32 + 16 * index);
            if (isLeaf) {
                const std::string_view name = names.from(entry.number(8)).untilNull();
                group.members.push_back(itemAt(name, entry.number(8), depth + 1));
            } else {
                addTree(group, entry.number(8), names, depth, nesting + 1);
            }
        }
    }

    Shape shapeOf(FieldCursor space) const {
        constexpr std::uint64_t mostAxes = 8, mostCells = std::uint64_t{1} << 40U;
        const std::uint64_t version = space.number(1), rank = space.number(1);
        space.take(version == 1 ? 6 : 2);
        requireUsual(rank <= mostAxes);
        Shape shape;
        std::uint64_t cells = 1;
        for (std::uint64_t axis = 0; axis < rank; ++axis) {
            const std::uint64_t size = space.number(8);
            file_.require(size <= mostCells / cells);
            cells *= std::max<std::uint64_t>(size, 1);
            shape.append(static_cast<std::int64_t>(size));
        }
        return shape;
    }

    Tensor arrayOf(const Shape& shape, FieldCursor type, FieldCursor layout) {
        const auto kind = static_cast<TypeClass>(type.number(1) & 0x0FU);
        const std::uint64_t flags = type.number(3), size = type.number(4);
        const std::uint64_t version = layout.number(1), storage = layout.number(1);
        requireUsual(version == 3 && storage <= 1);
        const std::uint64_t address = storage == 1 ? layout.number(8) : 0;
        const std::string_view bytes = storage == 0           ? layout.take(layout.number(2)).rest
                                       : address == noAddress ? std::string_view()
                                                              : file_.from(address).take(layout.number(8)).rest;
        spend(bytes.size());
        const std::endian order = (flags & 1U) != 0 ? std::endian::big : std::endian::little;
        if (kind == TypeClass::Enumeration && size == 1) {
            return readElements(bytes, shape, DType::UInt8, order, path_);
        }
        requireUsual((kind == TypeClass::Floating && size > 1) || kind == TypeClass::Integer);
        requireUsual(size == 1 || size == 2 || size == 4 || size == 8);
        const bool isSigned = kind == TypeClass::Floating || (flags & 8U) != 0;
        if (!isSigned && size > 1) {
            return readUnsignedElements(bytes, shape, static_cast<int>(8 * size), order, path_, nullptr);
        }
        constexpr DType floats[] = {DType::Float16, DType::Float16, DType::Float32, DType::Float64};
        constexpr DType integers[] = {DType::Int8, DType::Int16, DType::Int32, DType::Int64};
        const DType dtype = (kind == TypeClass::Floating ? floats : integers)[std::countr_zero(size)];
        return readElements(bytes, shape, isSigned ? dtype : DType::UInt8, order, path_);
    }

    void addAttribute(Item& item, FieldCursor data) {
        const std::uint64_t version = data.number(2) & 0xFFU;
        const std::uint64_t nameSize = data.number(2), typeSize = data.number(2), spaceSize = data.number(2);
        data.take(version == 3 ? 1 : 0);
        const auto part = [&](std::uint64_t size) { return data.take(version == 1 ? roundedUp(size) : size); };
        Attribute attribute{std::string(part(nameSize).untilNull())};
        FieldCursor type = part(typeSize);
        const Shape shape = shapeOf(part(spaceSize));
        const auto kind = static_cast<TypeClass>(type.number(1) & 0x0FU);
        const std::uint64_t size = type.from(3).number(4);
        if (shape.count() > 0 && ((kind != TypeClass::String && kind != TypeClass::VariableLength) || size == 0)) {
            return;
        }
        attribute.isList = shape.rank() > 0;
        for (std::int64_t index = 0; index < shape.count(); ++index) {
            const FieldCursor element = data.take(size);
            attribute.texts.emplace_back(kind == TypeClass::String ? element.untilNull() : textInHeap(element));
        }
        item.attributes.push_back(std::move(attribute));
    }

    std::string_view textInHeap(FieldCursor reference) {
        const std::uint64_t length = reference.number(4), address = reference.number(8), index = reference.number(4);
        if (length == 0) {
            return {};
        }
        const auto [heap, isNew] = heaps_.try_emplace(address);
        if (isNew) {
            FieldCursor objects = file_.from(address).take(file_.from(address).from(8).number(8));
            file_.require(objects.take(16).rest.starts_with("GCOL"));
            spend(objects.rest.size());
            while (objects.rest.size() >= 16 && objects.from(0).number(2) != 0) {
                const std::uint64_t number = objects.number(8) & 0xFFFFU, size = objects.number(8);
                heap->second[number] = objects.from(0).take(size).rest;
                objects.take(roundedUp(size));
            }
        }
        file_.require(heap->second.contains(index) && heap->second[index].size() >= length);
        spend(length);
        return heap->second[index].substr(0, length);
    }

    const FieldCursor file_;
    const FilePath& path_;
    std::uint64_t budget_;
    std::map<std::uint64_t, std::map<std::uint64_t, std::string_view>> heaps_;
};

} // namespace

Item parse(std::string_view bytes, const FilePath& path) {
    return FileParser(bytes, path).root();
}

} // namespace td::io::hdf5
