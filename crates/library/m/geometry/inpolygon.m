function [inside, on] = inpolygon(x, y, xv, yv)
%INPOLYGON  Which points are inside the polygon with vertices XV, YV or on its edge, and which are on its edge.
[inside, on] = __map__(@(px, py) locate(px, py, xv, yv), x, y);
end

function [inside, on] = locate(x, y, xv, yv)
winding = 0;
on = false;
start = 1;
for k = 1:numel(xv)
    % NaN separates loops.
    if isnan(xv(k))
        start = k + 1;
        continue;
    end
    next = choose(k == numel(xv) || isnan(xv(min(k + 1, end))), start, k + 1);
    ax = xv(k) - x;
    ay = yv(k) - y;
    bx = xv(next) - x;
    by = yv(next) - y;
    side = ax * by - bx * ay;
    on = on || (abs(side) <= 3 * eps * (abs(ax * by) + abs(bx * ay)) && ax * bx + ay * by <= 0);
    winding = winding + (ay <= 0 && by > 0 && side > 0) - (ay > 0 && by <= 0 && side < 0);
end
inside = on || winding ~= 0;
end
