// Sample Student, 1155000000, sample@example.edu
#include <cstdlib>
#include <iostream>
#include <utility>
#include <vector>
#include "RushHour.h"
using namespace std;
typedef vector<pair<int,int>> cells;

// all tiles of a car, in reading order
cells collect(const string a[], int id){
    cells v;
    if(id<0||id>9) return v;
    for(int i=0;i<8;i++) for(int j=0;j<8;j++) if(a[i][j]-'0'==id) v.push_back({i,j});
    return v;
}

// six rows between two walls
RushHour::RushHour(const string g[]):grid{string(8,'#'),g[0],g[1],g[2],g[3],g[4],g[5],string(8,'#')},totalSteps(0){}

// first tile of the car
bool RushHour::locateCar(int car,int &row,int &col){
    cells v=collect(grid,car);
    if(v.empty()) return false;
    row=v[0].first; col=v[0].second;
    return true;
}

// 0 moved, 1 invalid, 2 hit
int RushHour::moveCar(int car,int step){
    cells v=collect(grid,car);
    if(v.empty()||!step) return 1;
    int s=step>0?1:-1, dx=(v[1].first-v[0].first)*s, dy=(v[1].second-v[0].second)*s;
    cells w=v;
    // simulate, then commit
    for(int t=step;t;t-=s) for(auto &[x,y]:w){
        x+=dx; y+=dy;
        if(y>7||(grid[x][y]!='.'&&grid[x][y]-'0'!=car)) return 2;
    }
    for(auto [x,y]:v) grid[x][y]='.';
    for(auto [x,y]:w) grid[x][y]=char('0'+car);
    totalSteps+=abs(step);
    return 0;
}

// car 0 in the hole?
bool RushHour::isSolved(){ return grid[3].back()=='0'; }
// steps so far
int RushHour::getTotalSteps(){ return totalSteps; }
// grid, then steps
void RushHour::print(){
    for(auto &s:grid) cout<<s<<'\n';
    cout<<"Steps: "<<totalSteps<<'\n';
}
