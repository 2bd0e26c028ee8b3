function main
% The tiled product, at sizes that fill their tiles and that do not
for sizes = [16 32 48; 19 5 33; 1 1 1]'
    A = single(mod((1:sizes(1))' * (1:sizes(2)), 7) - 3);
    B = single(mod((1:sizes(2))' + 2 * (1:sizes(3)), 5) - 2);
    C = tiled_product(A, B);
    fprintf('%dx%d, sum %g, equal to A*B: %d\n', size(C), sum(abs(C(:))), isequal(C, A * B));
end
end

function C = tiled_product(A, B)
  [rows, inner] = size(A);
  cols = size(B, 2);
  C = zeros(rows, cols, 'single');
  tileA = zeros(16, 16, 'single');
  tileB = zeros(16, 16, 'single');
  % The loops cover whole tiles, since every member of a group helps to load them.
  %acc parallel loop copyin(readonly A, readonly B) copyout(C) local(tileA, tileB) local_id(y, x) group_id(gy, gx) local_size(16, 16)
  for j = 1:16 * ceil(cols / 16)
    %acc loop
    for i = 1:16 * ceil(rows / 16)
      %acc ignore
      x = mod(i - 1, 16) + 1;
      y = mod(j - 1, 16) + 1;
      gx = ceil(i / 16);
      gy = ceil(j / 16);
      %acc end
      s = single(0);
      for t = 1:ceil(inner / 16)
        tileA(x, y) = element(A, 16 * (gx - 1) + x, 16 * (t - 1) + y);
        tileB(x, y) = element(B, 16 * (t - 1) + x, 16 * (gy - 1) + y);
        %acc ignore
        % MATLAB runs one iteration at a time, so each must load what the others would have.
        for k = 1:16
          tileA(x, k) = element(A, i, 16 * (t - 1) + k);
          tileB(k, y) = element(B, 16 * (t - 1) + k, j);
        end
        %acc end
        %acc barrier local
        for k = 1:16
          s = s + tileA(x, k) * tileB(k, y);
        end
        %acc barrier local
      end
      if i <= rows && j <= cols
        C(i, j) = s;
      end
    end
    %acc end
  end
  %acc end
end

function v = element(M, i, j)
% M(i, j), or zero beyond the last row or column.
  v = single(0);
  if i <= size(M, 1) && j <= size(M, 2)
    v = M(i, j);
  end
end
