def count(grid, k):
    if not grid:
        return 0
    if k == 0:
        return sum(row.count("o") for row in grid)
    if (grid, k) in memo:
        return memo[grid, k]
    whole = step(grid) if k % 2 == 1 else grid
    total = 0
    for top in 0, 1:
        for left in 0, 1:
            total += count(crop(piece(whole, top, left)), k // 2)
    memo[grid, k] = total
    return total
