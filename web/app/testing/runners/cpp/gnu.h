// Stands in for GCC's and Windows' own headers, which templates include whether they use them or not.
#pragma once

#ifdef __cplusplus
#include <bits/stdc++.h>

namespace std {
namespace tr1 = ::std;
}
namespace __gnu_cxx {}
namespace __gnu_pbds {
template <class Key, class Value, class Hash = std::hash<Key>>
using gp_hash_table = std::unordered_map<Key, Value, Hash>;
template <class Key, class Value, class Hash = std::hash<Key>>
using cc_hash_table = std::unordered_map<Key, Value, Hash>;

// These can be named in a typedef, but not used.
struct null_type;
struct rb_tree_tag;
template <class...>
struct tree_order_statistics_node_update;
template <class, class, class, class, template <class...> class>
class tree;
}  // namespace __gnu_pbds
#endif
