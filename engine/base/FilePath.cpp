#include "engine/base/FilePath.h"

// What needs the system is in linux/ and windows/.
namespace td {

bool FilePath::is_absolute() const {
    return path::is_absolute() || drive().starts_with('/');
}

FilePath FilePath::lexically_normal() const {
    const std::string share = drive();
    if (!share.starts_with('/')) {
        return path::lexically_normal();
    }
    return share + FilePath(string().substr(share.size())).lexically_normal().string();
}

FilePath& FilePath::replace_extension(const FilePath& ending) {
    path::replace_extension(ending);
    return *this;
}

FilePath& FilePath::make_preferred() {
    path::make_preferred();
    return *this;
}

FilePath& FilePath::operator/=(const FilePath& more) {
    if (more.is_absolute()) {
        return *this = more;
    }
    path::operator/=(static_cast<const path&>(more));
    return *this;
}

FilePath& FilePath::operator+=(const FilePath& more) {
    path::operator+=(more.native());
    return *this;
}

} // namespace td
