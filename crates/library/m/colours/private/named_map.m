function map = named_map(name)
%NAMED_MAP  The colour map of this name, which may be a call such as 'gray(64)'. Any other name gives the default.
if __isconstant__(name) && any(name == '(')
    map = eval(name);
    return;
end
switch lower(name)
    case 'gray'
        map = gray();
    case 'hot'
        map = hot();
    case 'jet'
        map = jet();
    case 'hsv'
        map = hsv();
    case 'bone'
        map = bone();
    case 'copper'
        map = copper();
    case 'pink'
        map = pink();
    case 'cool'
        map = cool();
    case 'spring'
        map = spring();
    case 'summer'
        map = summer();
    case 'autumn'
        map = autumn();
    case 'winter'
        map = winter();
    case 'white'
        map = white();
    case 'turbo'
        map = turbo();
    case 'lines'
        map = lines();
    case 'flag'
        map = flag();
    case 'prism'
        map = prism();
    otherwise
        map = parula();
end
end
