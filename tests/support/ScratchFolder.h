#pragma once

#include "engine/base/FilePath.h"

#include <QTemporaryDir>

#include <fstream>
#include <iterator>
#include <string>

namespace td::test {

// A folder that goes away with the test.
class ScratchFolder {
public:
    FilePath path() const { return folder_.path().toStdString(); }
    FilePath operator/(const std::string& name) const { return path() / name; }

    FilePath write(const std::string& name, const std::string& bytes) const {
        std::ofstream(path() / name, std::ios::binary) << bytes;
        return path() / name;
    }

    std::string read(const std::string& name) const {
        std::ifstream file(path() / name, std::ios::binary);
        return {std::istreambuf_iterator<char>(file), {}};
    }

private:
    QTemporaryDir folder_;
};

} // namespace td::test
