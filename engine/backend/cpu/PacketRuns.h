#pragma once

#include "engine/backend/cpu/Packets.h"

// Lets one generic lambda serve both the whole packets of a run of values and its last few.
namespace td::backend::cpu {

template <class T, Index lanes>
struct WholeOfRun {
    Packet<T, lanes> load(const T* run) const { return loadPacket<T, lanes>(run + start); }
    void store(T* run, Packet<T, lanes> values) const { storePacket(run + start, values); }
    Packet<T, lanes> inside(Packet<T, lanes> values) const { return values; }

    Index start;
};

template <class T, Index lanes>
struct EndOfRun {
    Packet<T, lanes> load(const T* run) const { return loadPartial<T, lanes>(run + start, count); }
    void store(T* run, Packet<T, lanes> values) const { storePartial(run + start, values, count); }
    // With zeros in the lanes beyond the run.
    Packet<T, lanes> inside(Packet<T, lanes> values) const {
        const auto numbers = Eigen::internal::plset<Packet<T, lanes>>(0);
        return numbers < static_cast<T>(static_cast<int>(count)) ? values : Packet<T, lanes>{};
    }

    Index start, count;
};

template <class T, Index lanes = packetSize<T>, class Visitor>
[[gnu::always_inline]] inline void forEachPacketOfRun(Index count, const Visitor visit) {
    Index start = 0;
    for (; start + lanes <= count; start += lanes) {
        visit(WholeOfRun<T, lanes>{start});
    }
    if (start < count) {
        visit(EndOfRun<T, lanes>{start, count - start});
    }
}

} // namespace td::backend::cpu
