#pragma once

namespace td::theme {

// While it lives, colours() are the light theme's, so that what is drawn for a file suits white paper. No event may be
// handled meanwhile.
class OnPaper {
public:
    OnPaper();
    ~OnPaper();
    OnPaper(const OnPaper&) = delete;
    OnPaper& operator=(const OnPaper&) = delete;

private:
    bool wasDark_;
};

} // namespace td::theme
