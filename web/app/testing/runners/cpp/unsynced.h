// GCC's `cin` reads in blocks after sync_with_stdio(false). That of libc++ never does, and would
// make a right solution many times slower than on a judge.
#include <cstdio>
#include <iostream>

namespace oddgrid_unsynced {

class Input : public std::streambuf {
 public:
  Input() { std::cin.rdbuf(this); }

 private:
  int_type underflow() override {
    const std::size_t size = std::fread(block_, 1, sizeof block_, stdin);
    setg(block_, block_, block_ + size);
    return size == 0 ? traits_type::eof() : traits_type::to_int_type(block_[0]);
  }

  char block_[1 << 16];
};

static Input input;

}  // namespace oddgrid_unsynced
