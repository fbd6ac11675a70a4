#include "engine/session/StoredHashes.h"

#include "engine/script/values/Protocols.h"
#include "engine/script/values/objects/Dict.h"
#include "engine/script/values/objects/Set.h"
#include "engine/session/Failures.h"
#include "engine/session/Session.h"

#include <vector>

namespace td {
namespace {

// Returns whether any differs. `entries` is a copy, since a __hash__ may change the container while it is tried.
bool hashAgain(Session& session, auto& entries) {
    const Session::Trying trying(session);
    bool differs = false;
    std::erase_if(entries, [](const auto& entry) { return entry.key.isAbsent(); });
    for (auto& entry : entries) {
        const std::size_t hash = script::hash(entry.key);
        differs |= std::exchange(entry.hash, hash) != hash;
    }
    return differs;
}

void renewHashesOf(Session& session, script::Dict& dict) {
    if (auto entries = dict.table().entries(); hashAgain(session, entries)) {
        script::HashTable table;
        for (script::HashTable::Entry& entry : entries) {
            table.append(std::move(entry));
        }
        dict.replaceTable(std::move(table));
    }
}

void renewHashesOf(Session& session, script::Set& set) {
    if (auto slots = set.table().slots(); hashAgain(session, slots)) {
        script::SetTable table;
        for (const script::SetTable::Slot& slot : slots) {
            table.append(slot.key, slot.hash);
        }
        set.edit() = std::move(table);
    }
}

} // namespace

void StoredHashes::renew(Session& session) {
    auto& waiting = session.interpreter().state<StoredHashes>().containers;
    while (!waiting.empty()) {
        throwIfStopped();
        const script::Value container = std::move(waiting.front());
        waiting.pop_front();
        failureOf([&] {
            auto* dict = container.as<script::Dict>();
            dict ? renewHashesOf(session, *dict) : renewHashesOf(session, *container.as<script::Set>());
        });
    }
}

} // namespace td
