#include "engine/script/values/Recipe.h"

#include "engine/script/host/Limits.h"
#include "engine/script/values/Errors.h"
#include "engine/script/values/objects/Str.h"

#include <utility>

namespace td::script {
namespace {

constinit const Maker* latestMaker = nullptr;

} // namespace

void RecipeParts::require(bool holds) {
    if (!holds) {
        throw valueError(Text("its stored parts do not fit together."));
    }
}

const Value& RecipeParts::orAbsent(std::size_t position) const {
    require(position < size());
    return values_[position];
}

const Value& RecipeParts::operator[](std::size_t position) const {
    require(!orAbsent(position).isAbsent());
    return values_[position];
}

std::int64_t RecipeParts::integer(std::size_t position, std::int64_t lowest, std::int64_t highest) const {
    const Value& part = (*this)[position];
    require(part.isInt() && part.asInt() >= lowest && part.asInt() <= highest);
    return part.asInt();
}

double RecipeParts::real(std::size_t position) const {
    require((*this)[position].isNumber());
    return values_[position].asDouble();
}

bool RecipeParts::flag(std::size_t position) const {
    require((*this)[position].isBool());
    return values_[position].asBool();
}

const std::string& RecipeParts::text(std::size_t position) const {
    return object<Str>(position).text();
}

RecipeParts RecipeParts::from(std::size_t first) const {
    require(first <= size());
    return RecipeParts(values_.subspan(first));
}

Values RecipeParts::all() const {
    Values values;
    for (std::size_t position = 0; position < size(); ++position) {
        values.push_back((*this)[position]);
    }
    return values;
}

Maker::Maker(const char* name, Value (*make)(const RecipeParts&)) noexcept
    : name_(name), make_(make), earlier_(std::exchange(latestMaker, this)) {}

Value Maker::make(std::string_view name, const RecipeParts& parts) {
    requireStack();
    for (const Maker* maker = latestMaker; maker; maker = maker->earlier_) {
        if (name == maker->name_) {
            return maker->make_(parts);
        }
    }
    throw notSupported(name);
}

} // namespace td::script
