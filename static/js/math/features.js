/** The feature vector of a sample. `products` lists the pairs of columns [i, j] that a transform multiplies to make extra features. */

/** x₀, then the sample, then the products. @param {number[]} row @param {number} x0 @param {number[][]} products */
export const featuresOf = (row, x0, products) => [x0, ...row, ...products.map(([i, j]) => row[i] * row[j])];

/** For samples (x, y) in the plane, the score as a polynomial: its coefficients of 1, x, y, x², xy and y². @param {number[]} w @param {number} x0 @param {number[][]} products */
export function conicOf([bias, a, b, ...added], x0, products) {
  const conic = [bias * x0, a, b, 0, 0, 0];
  products.forEach(([i, j], k) => {
    conic[3 + i + j] += added[k]; // i + j is 0 for x², 1 for xy and 2 for y²
  });
  return conic;
}
